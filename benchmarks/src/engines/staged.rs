//! Hydrant on a stage: it also converts units, moves the platforms and drains the events.

use super::{Engine, Hydrant};
use crate::scene::{Platform, Scene, Vec2};
use hydrant::{Body, BodyId};

pub struct Staged {
    hydrant: Hydrant,
    scale: f64,
    inverse_scale: f64,
    platforms: Vec<(BodyId, Platform)>,
    tick: usize,
    events: usize,
}

impl Engine for Staged {
    fn new(scene: &Scene) -> Self {
        let stage = scene.stage.as_ref().expect("the scene has a stage");
        let (mut world, scale) = (stage.scenery.clone(), stage.scale);
        let body = |platform: Platform| Body::solid(stage.rect(platform.start, Platform::HALF));
        let platforms = stage.platforms.iter().map(|&it| (world.insert(body(it)).unwrap(), it)).collect();
        let hydrant = Hydrant::populate(world, scene, scale);
        Self { hydrant, scale, inverse_scale: 1.0 / scale, platforms, tick: 0, events: 0 }
    }

    #[inline]
    fn move_by(&mut self, actor: usize, delta: Vec2) -> (Vec2, bool) {
        let (centre, on_floor) = self.hydrant.move_by(actor, delta.map(|v| v * self.scale));
        (centre.map(|v| v * self.inverse_scale), on_floor)
    }

    fn end_tick(&mut self) {
        let world = &mut self.hydrant.world;
        for (body, platform) in &self.platforms {
            let (from, to) = (platform.centre(self.tick), platform.centre(self.tick + 1));
            world.move_by(*body, [0, 1].map(|a| (to[a] - from[a]) * self.scale)).unwrap();
        }
        self.tick += 1;
        self.events += std::iter::from_fn(|| world.next_event()).count();
    }

    fn cast_ray(&mut self, origin: Vec2, delta: Vec2) -> Option<f64> {
        self.hydrant.cast_ray(origin.map(|v| v * self.scale), delta.map(|v| v * self.scale))
    }

    fn count_in_circle(&mut self, centre: Vec2, radius: f64) -> usize {
        self.hydrant.count_in_circle(centre.map(|v| v * self.scale), radius * self.scale)
    }
}

#[test]
fn actors_set_off_the_sensors_of_each_stage() {
    use crate::game::Game;
    use crate::scene::{dressed, level};

    let game = Game { count: 1000, ..crate::table::JUMPING_BOXES };
    for scene in
        [dressed(Scene::new(game, 1), 1.0), dressed(Scene::new(game, 1), 0.0625), level(game, 1, None).unwrap()]
    {
        let mut staged = Staged::new(&scene);
        staged.end_tick();
        staged.events = 0;
        (0..scene.actors.len()).for_each(|actor| _ = staged.move_by(actor, [20.0, 100.0]));
        staged.end_tick();
        assert!(staged.events > 20, "{}", staged.events);
    }
}
