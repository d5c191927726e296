//! Each fault is told from a clean answer.

use super::log::{Blast, Ray};
use super::*;
use crate::game::{Game, Scenery};
use crate::scene::{Solid, Stage, Vec2};
use hydrant::{Body, Rect, Shape, Side, World};

const CLEAN: [&str; 0] = [];
const BOX: Form = Form::Box([12.0, 14.0]);

fn scene(game: Game, solids: Vec<Solid>) -> Scene {
    Scene { game, seed: 0, tiles: Vec::new(), solids, actors: vec![[0.0; 2]], stage: None }
}

fn found(scene: &Scene, log: Log, likeness: Likeness) -> Vec<&'static str> {
    faults(scene, &log, likeness).into_iter().filter(|&(_, count)| count > 0).map(|(name, _)| name).collect()
}

fn in_step(scene: &Scene, step: Step) -> Vec<&'static str> {
    found(scene, Log { steps: vec![step], ..Log::default() }, Likeness::EXACT)
}

/// A trunk, and an island with a notch in its top.
fn island(form: Form, play: Play) -> Scene {
    let outline = vec![[100.0, 0.0], [150.0, 40.0], [200.0, 0.0], [200.0, 100.0], [100.0, 100.0]];
    scene(Game::new(form, play, Scenery::Cave), vec![Solid::Circle([0.0, 50.0], 10.0), Solid::Outline(outline)])
}

#[test]
fn of_a_box_on_a_stage() {
    let mut scenery = World::new();
    for x in [0.0, 50.0] {
        scenery.insert(Body::solid(Rect::new(x, 7.0, 50.0, 16.0))).unwrap();
    }
    scenery.insert(Body::solid(Rect::new(90.0, 6.0, 10.0, 1.0))).unwrap();
    scenery.insert(Body::solid(Rect::new(200.0, 7.0, 100.0, 16.0)).one_way(Side::Top)).unwrap();
    scenery.insert(Body::solid(Shape::polygon([[400.0, 100.0], [500.0, 0.0], [500.0, 100.0]]))).unwrap();
    let stage = Some(Stage { scenery, scale: 1.0, platforms: Vec::new() });
    let scene = Scene { stage, ..scene(Game::new(BOX, Play::RunAndJump, Scenery::Tiles), Vec::new()) };
    let walk = |from, to, on_floor| in_step(&scene, Step { from, delta: [2.0, 0.5], to, on_floor });
    assert_eq!(walk([10.0, 0.0], [12.0, 0.0], true), CLEAN);
    assert_eq!(walk([83.5, 0.0], [84.0, 0.0], true), CLEAN, "a kerb stops it");
    assert_eq!(walk([444.0, 43.0], [446.0, 41.0], true), CLEAN);
    assert_eq!(walk([444.0, 43.0], [446.0, 41.1], true), ["overlaps"]);
    assert_eq!(walk([210.0, 0.0], [212.0, 0.5], false), ["falls through one-ways"]);
    assert_eq!(walk([42.5, 0.0], [44.0, 0.0], true), ["snags"], "a seam stops it");
    assert_eq!(walk([10.0, 0.0], [12.0, 0.0], false), ["false floor flags"]);
    assert_eq!(walk([10.0, -5.0], [12.0, -4.5], true), ["false floor flags"]);
}

#[test]
fn of_a_capsule_on_a_terrain() {
    let piece = |x: f64| Solid::Ground([[x, -0.75 * x], [x + 16.0, -0.75 * (x + 16.0)], [x + 16.0, 99.0], [x, 99.0]]);
    let game = Game::new(Form::Capsule([12.0, 24.0]), Play::RunAndJump, Scenery::Terrain);
    let scene = scene(game, [-32.0, -16.0, 0.0, 16.0].map(piece).into());
    // The slope rises 3 in 4, so the centre of the capsule's foot rests 6 / cos = 7.5 above it.
    let at = |x: f64, gap: f64| [x, -0.75 * x - 13.5 - gap];
    let walk = |gap_before, walked, gap_after, on_floor| {
        in_step(&scene, Step { from: at(0.0, gap_before), delta: [2.0, 0.5], to: at(walked, gap_after), on_floor })
    };
    assert_eq!(walk(0.0, 2.0, 0.0, true), CLEAN);
    assert_eq!(walk(0.0, 1.3, 0.0, true), CLEAN);
    assert_eq!(walk(0.0, 2.0, -0.05, true), ["overlaps"]);
    assert_eq!(walk(0.0, 2.0, -40.0, true), ["overlaps"]);
    assert_eq!(walk(0.0, 0.5, 0.0, true), ["snags"]);
    assert_eq!(walk(0.0, 2.0, 2.0, false), ["hops"]);
    assert_eq!(walk(0.0, 2.0, 0.0, false), ["false floor flags"]);
    assert_eq!(walk(2.005, 2.0, 0.005, false), CLEAN);
    assert_eq!(walk(1.0, 2.0, 0.005, false), ["false floor flags"]);
    assert_eq!(walk(5.0, 2.0, 4.0, true), ["false floor flags"]);
}

#[test]
fn of_a_box_that_walks_over_a_crest() {
    let hill = Solid::Outline(vec![[-50.0, 7.0], [0.0, 7.0], [50.0, 8.0], [0.0, 50.0]]);
    let scene = scene(Game::new(BOX, Play::RunAndJump, Scenery::Cave), vec![hill]);
    let walk = |to| in_step(&scene, Step { from: [4.25, 0.0], delta: [2.0, 0.5], to, on_floor: false });
    assert_eq!(walk([6.25, 0.0]), CLEAN, "it is 0.005 above the far side");
    assert_eq!(walk([6.25, 0.0054]), ["false floor flags"]);
}

#[test]
fn of_a_bullet() {
    let scene = island(Form::Circle(2.0), Play::Fly(30.0));
    let fly = |from, to| in_step(&scene, Step { from, delta: [0.0, 30.0], to, on_floor: false });
    assert_eq!(fly([0.0, 35.0], [0.0, 38.0]), CLEAN);
    assert_eq!(fly([150.0, 0.0], [150.0, 30.0]), CLEAN, "the notch is open");
    assert_eq!(fly([0.0, 35.0], [0.0, 38.1]), ["overlaps"]);
    assert_eq!(fly([0.0, 35.0], [0.0, 65.0]), ["tunnels"]);
    assert_eq!(fly([0.0, 0.0], [0.0, 20.0]), ["snags"]);
}

#[test]
fn of_a_crowd_in_the_shape_that_the_engine_has() {
    let game = Game::new(BOX, Play::Chase, Scenery::Crates).blocking(2);
    let scene = Scene { actors: vec![[0.0; 2]; 2], ..scene(game, Vec::new()) };
    let beside = |other: Vec2, rounds_boxes| {
        let steps = [[0.0; 2], other].map(|to| Step { from: to, delta: [1.0, 0.0], to, on_floor: false }).into();
        found(&scene, Log { steps, ..Log::default() }, Likeness { rounds_boxes, ..Likeness::EXACT })
    };
    assert_eq!(beside([12.0, 0.0], false), CLEAN);
    assert_eq!(beside([11.0, 13.0], false), ["overlaps"]);
    assert_eq!(beside([11.0, 13.0], true), CLEAN);
    assert_eq!(beside([11.9, 0.0], true), ["overlaps"]);
}

#[test]
fn of_a_ray() {
    let scene = island(BOX, Play::Rays(100.0));
    let cast = |x, hit| {
        let rays = vec![Ray { origin: [x, -10.0], delta: [0.0, 100.0], hit }];
        found(&scene, Log { rays, ..Log::default() }, Likeness::EXACT)
    };
    for (x, right, wrong) in [(6.0, Some(0.52), None), (125.0, Some(0.3), Some(0.301)), (50.0, None, Some(0.9))] {
        assert_eq!(cast(x, right), CLEAN);
        assert_eq!(cast(x, wrong), ["wrong hits"]);
    }
}

#[test]
fn of_a_blast() {
    let scene = island(BOX, Play::Blasts(51.0));
    let blast = |count, splits_outlines| {
        let blasts = vec![Blast { centre: [50.0, 0.0], radius: 51.0, count }];
        found(&scene, Log { blasts, ..Log::default() }, Likeness { splits_outlines, ..Likeness::EXACT })
    };
    // It reaches the actor, and the corner where two of the island's edges meet.
    assert_eq!([blast(2, false), blast(3, true)], [CLEAN; 2]);
    assert_eq!([blast(1, false), blast(3, false), blast(2, true)], [["wrong counts"]; 3]);
}
