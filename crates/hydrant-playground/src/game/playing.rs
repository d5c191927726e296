//! Opening whichever game was asked for.

use hydrant_levels::Level;
use hydrant_scenario::LevelSpec;

use super::{
    Game, arena::Arena, course::Course, fair::Fair, horde::Horde, level::LevelWalk, script::Script, sweep::Lanes,
    yard::Yard,
};
use crate::{Scene, Start, error::Result};

pub enum Playing {
    Yard(Box<Yard>),
    Lanes(Box<Lanes>),
    Arena(Box<Arena>),
    Course(Box<Course>),
    Fair(Box<Fair>),
    Horde(Box<Horde>),
    Script(Box<Script>),
    Level(Box<LevelWalk>),
}

impl Playing {
    pub fn open(start: &Start) -> Result<Self> {
        Ok(match start {
            Start::Scene(Scene::Yard) => Self::Yard(Yard::new()?.into()),
            Start::Scene(Scene::Sweep) => Self::Lanes(Lanes::new()?.into()),
            Start::Scene(Scene::Arena) => Self::Arena(Arena::new()?.into()),
            Start::Scene(Scene::Platformer) => Self::Course(Course::new()?.into()),
            Start::Scene(Scene::Turning) => Self::Fair(Fair::new()?.into()),
            Start::Scene(Scene::Horde) => Self::Horde(Horde::new()?.into()),
            Start::Scenario(path) => Self::Script(Script::open(path)?.into()),
            Start::Level { path, rules, level, project, mode } => {
                let spec = LevelSpec { project: project.clone(), ..LevelSpec::new(path, level.clone(), rules) };
                Self::Level(LevelWalk::open(spec, rules, *mode)?.into())
            }
        })
    }

    pub fn game(&self) -> &dyn Game {
        match self {
            Self::Yard(game) => &**game,
            Self::Lanes(game) => &**game,
            Self::Arena(game) => &**game,
            Self::Course(game) => &**game,
            Self::Fair(game) => &**game,
            Self::Horde(game) => &**game,
            Self::Script(game) => &**game,
            Self::Level(game) => &**game,
        }
    }

    pub fn game_mut(&mut self) -> &mut dyn Game {
        match self {
            Self::Yard(game) => &mut **game,
            Self::Lanes(game) => &mut **game,
            Self::Arena(game) => &mut **game,
            Self::Course(game) => &mut **game,
            Self::Fair(game) => &mut **game,
            Self::Horde(game) => &mut **game,
            Self::Script(game) => &mut **game,
            Self::Level(game) => &mut **game,
        }
    }

    pub fn level(&self) -> Option<&Level> {
        self.game().stage().level()
    }
}
