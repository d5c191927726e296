//! An answer depends on the world alone.

use crate::scene::{Scene, seeds};
use hydrant::*;
use hydrant_paths::Pathfinder;

fn change(scene: &mut Scene, saved: &mut World) {
    let (solid, place) = (scene.solids[scene.rng.usize(..scene.solids.len())], scene.point());
    let (cell, tile) = ([scene.rng.u32(..10), scene.rng.u32(..10)], scene.rng.u16(..2));
    // The solid may have been removed, which is then no change.
    _ = match scene.rng.usize(..12) {
        0 => scene.world.remove(solid),
        1 => scene.world.set_enabled(solid, tile == 1),
        2 => scene.world.set_layer(solid, [1, 4][usize::from(tile)]),
        3 => scene.world.teleport(solid, place),
        4 => scene.world.teleport(solid, place * 20.0),
        5 => scene.world.move_by(solid, place * 0.05).map(drop),
        6 => return saved.clone_from(&scene.world),
        7 => return scene.world.clone_from(saved),
        8 => return scene.add_solid(true),
        _ => scene.world.set_tile(scene.grid.unwrap_or(solid), cell, tile),
    };
}

#[test]
fn an_old_pathfinder_answers_as_a_new_one_does() {
    for seed in seeds(60) {
        let (mut scene, mut old) = (Scene::new(seed, seed % 3 == 0), Pathfinder::new());
        let mut saved = scene.world.clone();
        for _ in 0..10 {
            change(&mut scene, &mut saved);
            let goal = scene.point();
            for _ in 0..4 {
                scene.place_actor();
                let (world, actor) = (&scene.world, scene.actor);
                assert_eq!(old.find(world, actor, goal), Pathfinder::new().find(world, actor, goal), "seed {seed}");
                assert_eq!(old.toward(world, actor, goal), Pathfinder::new().toward(world, actor, goal), "seed {seed}");
            }
        }
    }
}

#[test]
fn a_shifted_scene_has_shifted_paths() {
    let shift = Vector::new(-3_000_000_007.0, 1_000_000_003.0);
    for seed in seeds(100) {
        let (mut here, mut there) = (Scene::new(seed, true), Scene::shifted(seed, true, shift));
        for _ in 0..5 {
            let (start, goal) = (here.place_actor(), here.point());
            there.world.teleport(there.actor, start + shift).unwrap();
            let path = Pathfinder::new().find(&here.world, here.actor, goal).unwrap();
            let shifted = Pathfinder::new().find(&there.world, there.actor, goal + shift).unwrap();
            assert_eq!((path.length, path.points.len()), (shifted.length, shifted.points.len()), "seed {seed}");
        }
    }
}
