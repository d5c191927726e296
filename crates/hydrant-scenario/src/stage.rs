use crate::level::{Files, Loaded, TileEdit};
use crate::names::{self, Names};
use crate::scenario::Place;
use crate::shape::Legend;
use crate::{BodySpec, Change, Error, Exception, Motion, Outcome, Scenario, Setting, ShapeSpec, TilesSpec};
use hydrant::{Body, BodyId, MoveOptions, Moved, Part, Reshape, World};
use hydrant_levels::{Level, Placed, Rules};
use hydrant_paths::Pathfinder;
use std::collections::HashMap;
use std::sync::Arc;

/// A world whose bodies have names.
#[derive(Debug, Clone)]
pub struct Stage {
    pub(crate) world: World,
    pub(crate) names: Names,
    pub(crate) paths: Pathfinder,
    /// The bodies with a name of their own, in the order of the file.
    principals: Vec<BodyId>,
    legends: HashMap<BodyId, Legend>,
    level: Option<Arc<Loaded>>,
    /// How many bodies have been made, apart from a level's.
    made: u64,
}

impl Stage {
    /// The scene before the script starts.
    pub(crate) fn new(scenario: &Scenario, files: Option<Files>) -> Result<Self, Error> {
        let world = if scenario.y_up { World::y_up() } else { World::new() };
        let mut stage = Self {
            world,
            names: Names::default(),
            paths: Pathfinder::new(),
            principals: Vec::new(),
            legends: HashMap::new(),
            level: None,
            made: 0,
        };
        if let Some(spec) = &scenario.level {
            let loaded = spec.load(&mut stage.world, files).map_err(|error| scenario.locate(Place::Level, error))?;
            for (index, id) in loaded.placed.bodies().enumerate() {
                stage.names.add(format!("{}[{index}]", names::LEVEL), id);
            }
            stage.level = Some(Arc::new(loaded));
        }
        let located = |index| move |error| scenario.locate(Place::Body(index), error);
        // A file may name a host or a carrier before it gives it, so attached sensors go in last, and then carriers.
        let mut order = Vec::new();
        for (index, spec) in scenario.bodies.iter().enumerate() {
            order.push((spec.is_attached(), index, stage.made));
            stage.made += spec.count();
        }
        order.sort_unstable();
        let mut ids = vec![Vec::new(); scenario.bodies.len()];
        for (_, index, earlier) in order {
            ids[index] = stage.place(&scenario.bodies[index], earlier).map_err(located(index))?;
        }
        for (index, (spec, ids)) in scenario.bodies.iter().zip(ids).enumerate() {
            stage.introduce(spec, &ids).map_err(located(index))?;
        }
        Ok(stage)
    }

    /// The world.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The level that the scenario loads, with its objects and art.
    pub fn level(&self) -> Option<&Level> {
        self.level.as_ref().map(|loaded| &*loaded.level)
    }

    /// The bodies that the level became, and its warnings.
    pub fn placed(&self) -> Option<&Placed> {
        self.level.as_ref().map(|loaded| &loaded.placed)
    }

    /// The level's rules: those given, or else those that the conventions picked.
    pub fn rules(&self) -> Option<&Rules> {
        self.level.as_ref().map(|loaded| &loaded.rules)
    }

    /// The body of this name, if it is in the world. A name with copies stands for the first.
    pub fn id(&self, name: &str) -> Option<BodyId> {
        self.names.id(name).filter(|&id| self.world.contains(id))
    }

    /// The name of a body, even one that has been removed: its own, `coin[2]` for a copy, `#3` for the third body if
    /// it has no name, or `level[0]` for a level's.
    pub fn name(&self, body: BodyId) -> Option<&str> {
        self.names.name(body)
    }

    /// The bodies in the world that have a name and no copies, in the order that they were given.
    pub fn named(&self) -> impl Iterator<Item = (&str, BodyId)> {
        self.principals.iter().filter(|&&id| self.world.contains(id)).filter_map(|&id| Some((self.name(id)?, id)))
    }

    pub(crate) fn find(&self, name: &str) -> Result<BodyId, Error> {
        match self.names.id(name) {
            Some(id) if self.world.contains(id) => Ok(id),
            Some(_) => Err(Error::new(format!("`{name}` has been removed"))),
            None => Err(names::unknown(name)),
        }
    }

    pub(crate) fn insert(&mut self, spec: &BodySpec) -> Result<Vec<BodyId>, Error> {
        for other in spec.settings.iter().filter_map(Setting::other_body) {
            self.find(other)?;
        }
        let ids = self.place(spec, self.made)?;
        self.made += spec.count();
        self.introduce(spec, &ids)?;
        Ok(ids)
    }

    fn place(&mut self, spec: &BodySpec, earlier: u64) -> Result<Vec<BodyId>, Error> {
        spec.name.iter().try_for_each(|name| self.check_unused(name))?;
        let mut ids = Vec::new();
        for (name, shape) in spec.each(earlier) {
            self.check_unused(&name)?;
            let id = self.world.insert(self.to_body(spec, &shape)?)?;
            self.names.add(name, id);
            self.note_shape(id, &shape);
            ids.push(id);
        }
        Ok(ids)
    }

    fn check_unused(&self, name: &str) -> Result<(), Error> {
        self.id(name).map_or(Ok(()), |_| Err(Error::new(format!("there is already a body named `{name}`"))))
    }

    /// The part of an insertion that can wait until every body is in.
    fn introduce(&mut self, spec: &BodySpec, ids: &[BodyId]) -> Result<(), Error> {
        if spec.name.is_some() && spec.copies.is_none() {
            self.principals.extend(ids);
        }
        for carrier in spec.settings.iter().filter(|setting| matches!(setting, Setting::Carrier(Some(_)))) {
            ids.iter().try_for_each(|&id| self.set(id, carrier))?;
        }
        Ok(())
    }

    fn to_body(&self, spec: &BodySpec, shape: &ShapeSpec) -> Result<Body, Error> {
        let mut body = Body::new(spec.kind, shape.to_shape(self.world.is_y_up())?);
        for setting in &spec.settings {
            body = match *setting {
                Setting::Enabled(enabled) => body.enabled(enabled),
                Setting::Layer(layer) => body.layer(layer),
                Setting::Mask(mask) => body.mask(mask),
                Setting::UserData(data) => body.user_data(data),
                Setting::OneWay(Some(open)) => body.one_way(open),
                Setting::Platformer(Some(settings)) => body.platformer(settings),
                Setting::CornerAssist(distance) => body.corner_assist(distance),
                Setting::PushableBy(layers @ 1..) => body.pushable_by(layers),
                Setting::AttachedTo(Some(ref host)) => body.attached_to(self.find(host)?),
                Setting::Detects(kinds) => body.detects(kinds),
                Setting::Carries(carries) => body.carries(carries),
                Setting::Up(up) => body.up(up),
                Setting::Angle(degrees) => body.angle(degrees),
                Setting::OneWay(None)
                | Setting::Platformer(None)
                | Setting::PushableBy(0)
                | Setting::AttachedTo(None)
                | Setting::Carrier(_) => body,
            };
        }
        Ok(body.origin(spec.origin))
    }

    fn note_shape(&mut self, id: BodyId, shape: &ShapeSpec) {
        self.legends.extend(shape.tiles().map(TilesSpec::legend).map(|legend| (id, legend)));
    }

    pub(crate) fn apply(&mut self, id: BodyId, change: &Change) -> Result<Outcome, Error> {
        let y_up = self.world.is_y_up();
        match change {
            Change::Move(motion) => return Ok(Outcome::Moved(self.move_with(id, motion)?)),
            Change::Separate => return Ok(Outcome::Moved(self.world.separate(id)?)),
            Change::MoveTogether(others, by) => {
                let bodies = [Ok(id)].into_iter().chain(others.iter().map(|name| self.find(name)));
                return Ok(Outcome::Moved(self.world.move_together(&bodies.collect::<Result<Vec<_>, _>>()?, *by)?));
            }
            Change::Turn(degrees) => return Ok(Outcome::Moved(self.world.turn_by(id, *degrees)?)),
            Change::SetShape(shape) => return self.set_shape(id, shape, 0.0),
            Change::SetShapeNudged(shape, distance) => return self.set_shape(id, shape, *distance),
            Change::ForceShape(shape) => {
                self.world.force_shape(id, shape.to_shape(y_up)?)?;
                self.note_shape(id, shape);
                return Ok(Outcome::Reshape(Reshape::Done));
            }
            Change::Teleport(position) => self.world.teleport(id, *position)?,
            Change::TeleportCenter(center) => {
                let offset = self.world.position(id).unwrap_or_default() - self.world.center(id).unwrap_or_default();
                self.world.teleport(id, *center + offset)?;
            }
            Change::Walk(goal) => {
                for point in self.paths.find(&self.world, id, *goal)?.points {
                    self.world.move_by(id, point - self.world.position(id).unwrap_or(point))?;
                }
            }
            Change::Remove => self.world.remove(id)?,
            Change::Set(settings) => settings.iter().try_for_each(|setting| self.set(id, setting))?,
            Change::SetTile(cell, symbol) => {
                let value =
                    self.legends.get(&id).map_or_else(|| Legend::empty_only().value(*symbol), |l| l.value(*symbol));
                self.world.set_tile(id, *cell, value?)?;
            }
        }
        Ok(Outcome::Done)
    }

    fn set_shape(&mut self, id: BodyId, shape: &ShapeSpec, nudge: f64) -> Result<Outcome, Error> {
        let answer = self.world.set_shape_nudged(id, shape.to_shape(self.world.is_y_up())?, nudge)?;
        if answer == Reshape::Done {
            self.note_shape(id, shape);
        }
        Ok(Outcome::Reshape(answer))
    }

    pub(crate) fn set_tile_id(&mut self, edit: &TileEdit) -> Result<(), Error> {
        let loaded = Arc::make_mut(self.level.as_mut().ok_or_else(|| Error::new("`set_tile_id` needs a [level]"))?);
        let count = loaded.placed.bodies().count();
        for (index, id) in (count..).zip(loaded.set_tile_id(&mut self.world, edit)?) {
            self.names.add(format!("{}[{index}]", names::LEVEL), id);
        }
        Ok(())
    }

    pub(crate) fn move_with(&mut self, id: BodyId, motion: &Motion) -> Result<Moved, Error> {
        Ok(with_options(motion, &self.names, |options| self.world.move_with(id, motion.by, options))?)
    }

    pub(crate) fn set(&mut self, id: BodyId, setting: &Setting) -> Result<(), Error> {
        let other = setting.other_body().map(|name| self.find(name)).transpose()?;
        let world = &mut self.world;
        Ok(match *setting {
            Setting::Enabled(enabled) => world.set_enabled(id, enabled),
            Setting::Layer(layer) => world.set_layer(id, layer),
            Setting::Mask(mask) => world.set_mask(id, mask),
            Setting::UserData(data) => world.set_user_data(id, data),
            Setting::OneWay(open) => world.set_one_way(id, open),
            Setting::Platformer(settings) => world.set_platformer(id, settings),
            Setting::CornerAssist(distance) => world.set_corner_assist(id, distance),
            Setting::PushableBy(layers) => world.set_pushable_by(id, layers),
            Setting::Carrier(_) => world.set_carrier(id, other),
            Setting::AttachedTo(_) => world.set_attached_to(id, other),
            Setting::Detects(kinds) => world.set_detects(id, kinds),
            Setting::Carries(carries) => world.set_carries(id, carries),
            Setting::Up(up) => world.set_up(id, up),
            Setting::Angle(degrees) => world.set_angle(id, degrees),
        }?)
    }
}

/// Lends the library's options for a motion, which borrow a callback.
pub fn with_options<T>(motion: &Motion, names: &Names, call: impl FnOnce(MoveOptions) -> T) -> T {
    let respond = |part: &Part| {
        let applies = |Exception { body, layer, tag, .. }: &&Exception| {
            body.as_ref().is_none_or(|body| names.name(part.body).is_some_and(|name| names::covers(body, name)))
                && layer.is_none_or(|layer| layer & part.layer != 0)
                && tag.is_none_or(|tag| tag == part.tag)
        };
        motion.responses.iter().find(applies).map_or(motion.response, |exception| exception.response)
    };
    let options = MoveOptions::new()
        .response(motion.response)
        .drop_through(motion.drop_through)
        .snap(motion.snap)
        .turn(motion.turn);
    call(if motion.responses.is_empty() { options } else { options.respond(&respond) })
}
