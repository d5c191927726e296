//! A random scene that takes any call, with every answer judged by the oracle. The fuzzer drives it too.

pub mod changes;
pub mod events;
pub mod moves;
pub mod queries;

use crate::figures::Dice;
use crate::scene::Scene;

pub struct Trial {
    scene: Scene,
    judge: moves::Judge,
    sightings: events::Sightings,
}

impl Trial {
    pub fn new(dice: &mut Dice) -> Self {
        let scene = Scene::crowded(dice);
        Self { judge: moves::Judge::new(&scene, false), scene, sightings: events::Sightings::default() }
    }

    pub fn any_move(&mut self, dice: &mut Dice) {
        self.judge.any_move(dice, &mut self.scene);
        self.sightings.drain(&mut self.scene.world);
    }

    /// To anything but the pen. From then on, some moves turn, and some take a group.
    pub fn any_change(&mut self, dice: &mut Dice) {
        changes::change(dice, &mut self.scene, 1);
        self.judge = moves::Judge::new(&self.scene, true);
        self.sightings.drain(&mut self.scene.world);
    }

    pub fn any_questions(&self, dice: &mut Dice) {
        self.sightings.judge(dice, &self.scene);
        queries::judge(dice, &self.scene);
    }
}
