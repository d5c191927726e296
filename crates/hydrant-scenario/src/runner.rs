use crate::check::Question;
use crate::level::Files;
use crate::names::Happening;
use crate::observe::{History, Observer};
use crate::scenario::Place;
use crate::{Action, Change, Error, Failure, Outcome, Recorder, Scenario, Stage, Step, format, validate};
use hydrant::{BodyId, Moved, Rect, World};

/// Plays a scenario's script, a tick at a time.
#[derive(Debug, Clone)]
pub struct Runner {
    scenario: Scenario,
    stage: Stage,
    history: History,
    step: usize,
    ticks_into_step: u64,
    ticks_done: u64,
}

/// What happened in one tick.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Tick {
    /// Counted from 1, over the whole scenario.
    pub number: u64,
    /// Each move and separation, in order.
    pub moves: Vec<(BodyId, Moved)>,
    /// Where bodies were inserted, placed or taken, in order.
    pub waypoints: Vec<Waypoint>,
    /// Such as `enter dog pond` and `crush dog`.
    pub events: Vec<String>,
    /// The checks that did not hold. The script can go on regardless.
    pub failures: Vec<Failure>,
}

/// A place on a body's path: where an action left it, or where a move first met something.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Waypoint {
    /// The body.
    pub body: BodyId,
    /// Its bounds there.
    pub bounds: Rect,
    /// Whether it came from its last place without crossing the ground between.
    pub jumped: bool,
}

impl Runner {
    /// Checks the scenario's names and limits, and builds its world.
    pub fn new(scenario: Scenario) -> Result<Self, Error> {
        Self::start(scenario, None)
    }

    /// As [`new`](Self::new), but a level's files come from `files`, not from the disk.
    pub fn with_files(scenario: Scenario, files: Files) -> Result<Self, Error> {
        Self::start(scenario, Some(files))
    }

    fn start(scenario: Scenario, files: Option<Files>) -> Result<Self, Error> {
        validate::scenario(&scenario)?;
        let stage = Stage::new(&scenario, files)?;
        Ok(Self { scenario, stage, history: History::default(), step: 0, ticks_into_step: 0, ticks_done: 0 })
    }

    /// What is being played.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The world, with its names.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The world.
    pub fn world(&self) -> &World {
        &self.stage.world
    }

    /// How many ticks have been played.
    pub fn ticks_done(&self) -> u64 {
        self.ticks_done
    }

    /// Whether the script has ended.
    pub fn is_done(&self) -> bool {
        self.step == self.scenario.steps.len()
    }

    /// Plays one tick, or gives `None` if the script has ended. An error, such as an action that the library refuses,
    /// ends the script.
    pub fn tick(&mut self) -> Result<Option<Tick>, Error> {
        if self.is_done() {
            return Ok(None);
        }
        let mut tick = Tick { number: self.ticks_done + 1, ..Tick::default() };
        let (step, played) = (self.step, self.ticks_into_step);
        let mut result = self.act(&mut tick);
        self.ticks_done += 1;
        self.ticks_into_step += 1;
        let is_last = self.ticks_into_step == self.scenario.steps[step].ticks;
        result = result.and_then(|()| self.check(is_last, &mut tick));
        if result.is_err() {
            self.cut_script(played);
            self.ticks_done -= 1;
        } else if is_last {
            (self.step, self.ticks_into_step) = (step + 1, 0);
            self.history.happenings.clear();
        }
        result.map(|()| Some(tick))
    }

    /// Plays to the end, or to the first tick on which checks fail, and gives those failures.
    pub fn finish(&mut self) -> Result<Vec<Failure>, Error> {
        while let Some(tick) = self.tick()? {
            if !tick.failures.is_empty() {
                return Ok(tick.failures);
            }
        }
        Ok(Vec::new())
    }

    /// Hands the world over to a recording, which begins with the part of the script that has been played.
    pub fn into_recorder(mut self) -> Recorder {
        self.cut_script(self.ticks_into_step);
        for step in &mut self.scenario.steps {
            step.always.clear();
            step.expect.clear();
        }
        Recorder::resume(self.scenario, self.stage)
    }

    /// Ends the script after this many ticks of the present step.
    fn cut_script(&mut self, ticks: u64) {
        let steps = &mut self.scenario.steps;
        steps.truncate(self.step + usize::from(ticks > 0));
        if let Some(step) = steps.get_mut(self.step) {
            step.ticks = ticks;
        }
        (self.step, self.ticks_into_step) = (steps.len(), 0);
    }

    fn act(&mut self, tick: &mut Tick) -> Result<(), Error> {
        let Self { scenario, stage, history, step: number, .. } = self;
        let step = &scenario.steps[*number];
        let checked = step.checks().filter_map(|check| stage.id(check.question.body()?));
        history.starts.clear();
        history.starts.extend(checked.filter_map(|id| Some((id, stage.world.position(id)?))));
        // Inserting the first bodies may have queued events.
        let mut happenings = drain_events(stage);
        for (index, action) in step.actions.iter().enumerate() {
            let place = Place::Action { step: *number, index };
            let moved =
                perform(action, stage, history, &mut tick.waypoints).map_err(|error| scenario.locate(place, error))?;
            happenings.append(&mut drain_events(stage));
            let crushes = moved.iter().flat_map(|(_, moved)| moved.crushes());
            happenings.extend(crushes.map(|crush| Happening::Crush { actor: stage.names.label(crush.actor) }));
            tick.moves.extend(moved);
        }
        tick.events = happenings.iter().map(Happening::to_string).collect();
        if checks_events(step) {
            history.happenings.append(&mut happenings);
        }
        Ok(())
    }

    fn check(&self, is_last: bool, tick: &mut Tick) -> Result<(), Error> {
        let step = &self.scenario.steps[self.step];
        let observer = Observer { stage: &self.stage, history: &self.history };
        for (index, check) in step.checks().enumerate().filter(|&(index, _)| is_last || index < step.always.len()) {
            let place = Place::Check { step: self.step, index };
            for (key, expected) in &check.expected {
                let actual =
                    observer.answer(&check.question, key).map_err(|error| self.scenario.locate(place, error))?;
                if !actual.as_ref().is_ok_and(|actual| expected.accepts(actual, check.within)) {
                    tick.failures.push(Failure {
                        path: self.scenario.path.clone(),
                        line: self.scenario.lines.get(&place).copied(),
                        step: self.step + 1,
                        tick: tick.number,
                        subject: format::subject(&check.question, key),
                        expected: format::fact(expected),
                        actual: actual.as_ref().map_or_else(|why| (*why).to_owned(), format::fact),
                    });
                }
            }
        }
        Ok(())
    }
}

fn checks_events(step: &Step) -> bool {
    step.checks().any(|check| check.question == Question::Events)
}

fn drain_events(stage: &mut Stage) -> Vec<Happening> {
    std::iter::from_fn(|| stage.world.next_event()).map(|event| Happening::sensed(event, &stage.names)).collect()
}

fn perform(
    action: &Action,
    stage: &mut Stage,
    history: &mut History,
    waypoints: &mut Vec<Waypoint>,
) -> Result<Option<(BodyId, Moved)>, Error> {
    let here = |stage: &Stage, body, jumped| Some(Waypoint { body, bounds: stage.world.bounds(body)?, jumped });
    let (id, change) = match action {
        Action::Change(name, change) => (stage.find(name)?, change),
        Action::SetTileId(edit) => return stage.set_tile_id(edit).map(|()| None),
        Action::Crowd(crowd) => {
            waypoints.extend(crowd.perform(stage)?.into_iter().filter_map(|id| here(stage, id, false)));
            return Ok(None);
        }
        Action::Insert(spec) => {
            for id in stage.insert(spec)? {
                history.starts.extend(stage.world.position(id).map(|position| (id, position)));
                waypoints.extend(here(stage, id, true));
            }
            return Ok(None);
        }
    };
    let start = here(stage, id, false);
    match stage.apply(id, change)? {
        Outcome::Moved(moved) => {
            if let (Change::Move(motion), Some(mut turn), Some(contact)) = (change, start, moved.contacts().first()) {
                turn.bounds.x += motion.by.x * contact.fraction;
                turn.bounds.y += motion.by.y * contact.fraction;
                waypoints.push(turn);
            }
            let others = if let Change::MoveTogether(others, _) = change { &others[..] } else { &[] };
            let movers = std::iter::once(id).chain(others.iter().filter_map(|name| stage.id(name)));
            let bodies = movers.clone().chain(moved.displaced().iter().map(|displaced| displaced.body));
            waypoints.extend(bodies.filter_map(|body| here(stage, body, false)));
            history.last_moves.extend(movers.map(|body| (body, moved.clone())));
            return Ok(Some((id, moved)));
        }
        Outcome::Reshape(answer) => _ = history.last_reshapes.insert(id, answer),
        Outcome::Done => {}
    }
    let jumped = matches!(change, Change::Teleport(_) | Change::TeleportCenter(_));
    waypoints.extend(here(stage, id, jumped));
    Ok(None)
}
