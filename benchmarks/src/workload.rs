//! A workload: a scene, and the engines that are run on it.

use crate::engines::{Box2d, Floor, Hydrant, Rapier, Staged};
use crate::game::{Form, Game};
use crate::level_load::{self, Map};
use crate::measure::Outcome;
use crate::scene::{self, Scene};
use crate::turning::{self, cars, see_saws};
use crate::{chase, driver, js, rollback, table};
use std::error::Error;
use std::path::Path;

pub const HYDRANT: &str = "hydrant";
/// Hand-written code that does only the bare job. It shows the limit, and is not a peer.
pub const FLOOR: &str = "floor";
/// Hydrant making plain moves, which a stage or a chase is measured against.
pub const PLAIN: &str = "plain";
const RAPIER: &str = "rapier";
const BOX2D: &str = "box2d";
const PHASER: &str = "phaser";
const DODGY: &str = "dodgy";
const TILED: &str = "tiled";
const JS_ENGINES: [&str; 5] = [HYDRANT, RAPIER, PHASER, "check2d", "bump"];

pub fn engine_names() -> impl Iterator<Item = &'static str> {
    JS_ENGINES.into_iter().chain([BOX2D, DODGY, FLOOR, PLAIN, TILED])
}

pub struct Workload {
    pub name: &'static str,
    pub game: Game,
    pub job: Job,
}

#[derive(Clone, Copy)]
pub enum Job {
    Play,
    Rollback,
    SeeSaws,
    Cars,
    /// Paths and a crowd.
    Chase,
    /// Play in tiles with planks, slopes, sensors and platforms, at so many units to a pixel.
    Dressed {
        scale: f64,
    },
    /// Play in a level from an editor.
    Level,
    Load(Map),
    JavaScript,
    /// A whole tick of a horde game: also bullets, blasts and sight rays.
    JavaScriptHorde {
        /// Hydrant's enemies are kept apart softly, and do not block each other.
        is_soft: bool,
    },
}

/// One engine's part in a workload.
pub struct Entrant {
    pub engine: &'static str,
    pub run: Box<Run>,
}

/// Runs once on a fresh world, and counts faults if it is told to.
type Run = dyn Fn(&Scene, bool) -> Outcome;

fn entrant(engine: &'static str, run: impl Fn(&Scene, bool) -> Outcome + 'static) -> Entrant {
    Entrant { engine, run: Box::new(run) }
}

impl Workload {
    pub fn scene(&self, seed: u64, level: Option<&Path>) -> Result<Scene, Box<dyn Error>> {
        match self.job {
            Job::Dressed { scale } => Ok(scene::dressed(Scene::new(self.game, seed), scale)),
            Job::SeeSaws => Ok(see_saws::scene(self.game, seed)),
            Job::Level => scene::level(self.game, seed, level),
            _ => Ok(Scene::new(self.game, seed)),
        }
    }

    pub fn entrants(&self) -> Vec<Entrant> {
        match self.job {
            Job::Play => {
                let mut entrants = vec![
                    entrant(HYDRANT, driver::run::<Hydrant>),
                    entrant(RAPIER, driver::run::<Rapier>),
                    entrant(BOX2D, driver::run::<Box2d>),
                ];
                if matches!(self.game.form, Form::Circle(_)) && !self.game.is_platformer() {
                    entrants.push(entrant(FLOOR, driver::run::<Floor>));
                }
                entrants
            }
            Job::SeeSaws => vec![
                entrant(HYDRANT, see_saws::run::<turning::HydrantSeeSaws>),
                entrant(RAPIER, see_saws::run::<turning::RapierSeeSaws>),
                entrant(BOX2D, see_saws::run::<turning::Box2dSeeSaws>),
            ],
            Job::Cars => vec![
                entrant(HYDRANT, cars::run::<turning::HydrantCars>),
                entrant(RAPIER, cars::run::<turning::RapierCars>),
                entrant(BOX2D, cars::run::<turning::Box2dCars>),
            ],
            Job::Chase => vec![
                entrant(HYDRANT, chase::hydrant),
                entrant(DODGY, chase::dodgy),
                entrant(PLAIN, |chase, check| {
                    driver::run::<Hydrant>(&Scene::new(table::CROWD_OF_CIRCLES, chase.seed), check)
                }),
            ],
            Job::Rollback => vec![
                entrant(HYDRANT, rollback::run::<Hydrant>),
                entrant(RAPIER, rollback::run::<Rapier>),
                entrant(BOX2D, rollback::run::<Box2d>),
                entrant(FLOOR, rollback::run::<Floor>),
            ],
            Job::Dressed { .. } | Job::Level => vec![
                entrant(HYDRANT, driver::run::<Staged>),
                entrant(PLAIN, |staged, check| driver::run::<Hydrant>(&Scene::new(staged.game, staged.seed), check)),
            ],
            Job::Load(map) => vec![
                entrant(HYDRANT, move |scene, check| level_load::hydrant(map, scene, check)),
                entrant(TILED, move |scene, check| level_load::tiled(map, scene, check)),
            ],
            Job::JavaScript => {
                JS_ENGINES.map(|name| entrant(name, move |scene, check| js::run(name, scene, check))).into()
            }
            Job::JavaScriptHorde { is_soft } => [HYDRANT, RAPIER, PHASER]
                .map(|name| entrant(name, move |scene, check| js::run_horde(name, scene, is_soft, check)))
                .into(),
        }
    }
}
