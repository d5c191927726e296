use crate::check::Question;
use crate::fact::Fact;
use crate::{
    Action, BodySpec, Change, Check, Error, LevelSpec, Motion, Outcome, Runner, Scenario, Stage, Step, format, limits,
};
use hydrant::{BodyId, IntoVector, Kind, Moved, World};

/// Notes what a game does to a world, as a scenario that replays it exactly.
///
/// ```
/// use hydrant::Rect;
/// use hydrant_scenario::{BodySpec, Recorder, Runner, Scenario};
///
/// let mut recorder = Recorder::new(Scenario::default())?;
/// recorder.insert(BodySpec::solid(Rect::new(100.0, 100.0, 32.0, 48.0)))?;
/// let dog = recorder.insert(BodySpec::actor(Rect::new(0.0, 108.0, 48.0, 32.0)).named("dog"))?;
/// for _ in 0..60 {
///     recorder.move_by(dog, [2.0, 0.0])?;
///     recorder.end_tick();
/// }
/// assert!(Runner::new(recorder.scenario())?.finish()?.is_empty());
/// # Ok::<(), hydrant_scenario::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Recorder {
    scenario: Scenario,
    stage: Stage,
    this_tick: Vec<Action>,
    has_attached_sensors: bool,
    /// The size of the file so far, and how many actions it runs.
    bytes: usize,
    calls: u64,
    ticks: u64,
    /// Where things were when there was no more room.
    ending: Option<Vec<Check>>,
}

/// Room kept for the last tick and the closing checks.
const RESERVE_BYTES: usize = 2 << 20;
const RESERVE_CALLS: u64 = 1_000_000;

impl Recorder {
    /// Starts from a scenario's level and bodies. Its script is dropped.
    pub fn new(mut scenario: Scenario) -> Result<Self, Error> {
        scenario.steps.clear();
        Ok(Runner::new(scenario)?.into_recorder())
    }

    pub(crate) fn resume(mut scenario: Scenario, stage: Stage) -> Self {
        scenario.lines.clear();
        // The conventions may change in a later version, so what they picked is spelled out.
        let level = scenario.level.take().zip(stage.rules());
        scenario.level = level.map(|(LevelSpec { file, name, project, .. }, rules)| LevelSpec {
            project,
            ..LevelSpec::new(file, name, rules)
        });
        let (bytes, ticks) = (scenario.to_toml().len(), scenario.ticks());
        let calls = scenario.steps.iter().map(|step| step.ticks * step.actions.len() as u64).sum();
        let has_attached_sensors = scenario.bodies.iter().any(BodySpec::is_attached);
        Self { scenario, stage, this_tick: Vec::new(), has_attached_sensors, bytes, calls, ticks, ending: None }
    }

    /// The world, with its names.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The world.
    pub fn world(&self) -> &World {
        &self.stage.world
    }

    /// The world, for draining its events or for code that makes its own calls. [`note`](Self::note) each change.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.stage.world
    }

    /// Notes a change that has already been made through [`world_mut`](Self::world_mut).
    pub fn note(&mut self, body: BodyId, change: Change) {
        let action = |change| Action::Change(self.stage.names.label(body), change);
        match change {
            // A file gives an action's settings in a fixed order, and each only once.
            Change::Set(settings) => {
                self.this_tick.extend(settings.into_iter().map(|one| action(Change::Set(vec![one]))))
            }
            change => self.this_tick.push(action(change)),
        }
    }

    /// Makes a change and notes it.
    pub fn apply(&mut self, body: BodyId, change: Change) -> Result<Outcome, Error> {
        if let Change::Set(settings) = change {
            // One at a time, so that the recording stays true if a later one is refused.
            for setting in settings {
                self.stage.set(body, &setting)?;
                self.note(body, Change::Set(vec![setting]));
            }
            return Ok(Outcome::Done);
        }
        let outcome = self.stage.apply(body, &change)?;
        self.note(body, change);
        Ok(outcome)
    }

    /// Moves a body and notes it.
    pub fn move_by<M>(&mut self, body: BodyId, delta: impl IntoVector<M>) -> Result<Moved, Error> {
        self.move_with(body, Motion::by(delta))
    }

    /// Moves a body with options and notes it.
    pub fn move_with(&mut self, body: BodyId, motion: Motion) -> Result<Moved, Error> {
        let moved = self.stage.move_with(body, &motion)?;
        self.note(body, Change::Move(motion));
        Ok(moved)
    }

    /// Inserts a body and notes it. If it has copies, the result is the first.
    pub fn insert(&mut self, body: BodySpec) -> Result<BodyId, Error> {
        crate::validate::body(&body)?;
        let ids = self.stage.insert(&body)?;
        // Before anything has happened it can join the scene, unless a replay would then insert it out of turn.
        let Scenario { bodies, steps, .. } = &mut self.scenario;
        if steps.is_empty() && self.this_tick.is_empty() && (body.is_attached() || !self.has_attached_sensors) {
            self.has_attached_sensors |= body.is_attached();
            self.bytes += format::body(&body).len();
            bodies.push(body);
        } else {
            self.this_tick.push(Action::Insert(Box::new(body)));
        }
        Ok(ids[0])
    }

    /// Closes a tick. Ticks with the same actions share a step.
    pub fn end_tick(&mut self) {
        let actions = std::mem::take(&mut self.this_tick);
        if self.is_full() {
            return;
        }
        self.ticks += 1;
        self.calls += actions.len() as u64;
        match self.scenario.steps.last_mut() {
            Some(last) if last.actions == actions => {
                self.bytes += format::ticks_line(last.ticks + 1).len() - format::ticks_line(last.ticks).len();
                last.ticks += 1;
            }
            _ => {
                let step = Step::once(actions);
                self.bytes += format::step(&step).len();
                self.scenario.steps.push(step);
            }
        }
        if self.bytes + RESERVE_BYTES > limits::FILE_BYTES
            || self.calls + RESERVE_CALLS > limits::ACTIONS_AND_CHECKS
            || self.ticks >= limits::TICKS
        {
            self.ending = Some(self.whereabouts());
        }
    }

    /// Whether the recording has reached the limits of a scenario. Changes are still made, but no longer kept.
    pub fn is_full(&self) -> bool {
        self.ending.is_some()
    }

    /// The recording so far. It ends by expecting each actor and named body exactly where it is.
    pub fn scenario(&self) -> Scenario {
        let mut scenario = self.scenario.clone();
        if !self.is_full() && (scenario.steps.is_empty() || !self.this_tick.is_empty()) {
            scenario.steps.push(Step::once(self.this_tick.clone()));
        }
        if let Some(last) = scenario.steps.last_mut() {
            last.expect = self.ending.clone().unwrap_or_else(|| self.whereabouts());
        }
        scenario
    }

    /// Writes [`scenario`](Self::scenario) to a file.
    #[cfg(not(target_family = "wasm"))]
    pub fn save(&self, path: impl AsRef<std::path::Path>) -> Result<(), Error> {
        self.scenario().save(path)
    }

    fn whereabouts(&self) -> Vec<Check> {
        let world = self.world();
        let actors = world.bodies().filter(|&id| world.info(id).is_some_and(|info| info.kind == Kind::Actor));
        let bodies: std::collections::BTreeSet<BodyId> = self.stage.named().map(|(_, id)| id).chain(actors).collect();
        let check = |id| {
            let expected = vec![("center", Fact::Point(world.center(id)?))];
            Some(Check { question: Question::Body(self.stage.name(id)?.to_owned()), expected, within: 0.0 })
        };
        bodies.into_iter().filter_map(check).collect()
    }
}
