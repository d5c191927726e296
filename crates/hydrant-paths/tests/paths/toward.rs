//! An actor that keeps going `toward` a goal gets where a path would take it.

use crate::scene::{Scene, seeds};
use hydrant_paths::Pathfinder;

#[test]
fn going_toward_a_goal_ends_where_its_path_does() {
    let (mut walked, mut shortest) = (0.0, 0.0);
    for seed in seeds(150) {
        let (mut scene, mut paths) = (Scene::new(seed, seed % 4 == 0), Pathfinder::new());
        let goal = scene.point();
        for _ in 0..6 {
            let (start, speed) = (scene.place_actor(), 0.7);
            let path = paths.find(&scene.world, scene.actor, goal).unwrap();
            let miss = (path.points[path.points.len() - 1] - goal).length();
            let (mut at, mut steps) = (start, 0.0);
            while (at - goal).length() > miss + speed {
                let way = paths.toward(&scene.world, scene.actor, goal).unwrap();
                assert!((way.length() - 1.0).abs() < 1e-6, "seed {seed}: {way:?} at {at:?}");
                (at, steps) = (scene.world.move_by(scene.actor, way * speed).unwrap().position, steps + 1.0);
                assert!(steps < 3000.0, "seed {seed}: stuck at {at:?} on the way to {goal:?} by {path:?}");
            }
            if path.complete {
                (walked, shortest) = (walked + steps * speed, shortest + path.length);
            }
        }
    }
    assert!(walked < 1.02 * shortest, "{walked} for {shortest}");
}
