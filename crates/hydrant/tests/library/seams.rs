//! A segment that lies exactly between two pieces of a body is in that body.

use crate::figures::{Figure, for_seeds};
use crate::oracle::Pt;
use crate::scene::{Scene, Spec};
use crate::trial::events::Sightings;
use hydrant::*;

#[test]
fn a_sensor_and_a_segment_meet_along_seams() {
    for_seeds(300, |dice| {
        let (mut scene, mut sightings, cell) = (Scene::empty(false), Sightings::default(), 8 * dice.pixel);
        dice.grain = cell;
        let area = match dice.rng.u8(..3) {
            0 => dice.tiles(&[0, 1, 1, 2, 3, 5, 5, 6]),
            1 => dice.star(32),
            _ => Figure::Parts((0..6).map(|_| (dice.convex(16), dice.point(16), dice.rng.u32(..2))).collect()),
        };
        let way: Pt = dice.pick(&[[1, 0], [0, 1], [1, 1], [1, -1]]).map(|v| v * cell);
        let line = Figure::Line(vec![[0, 0], way.map(|v| v * 2)]);
        let kinds = dice.pick(&[[Kind::Sensor; 2], [Kind::Sensor, Kind::Solid], [Kind::Solid, Kind::Sensor]]);
        let bodies = [(kinds[0], area), (kinds[1], line)].map(|(kind, figure)| {
            let senses = kind == Kind::Sensor || matches!(figure, Figure::Tiles { .. });
            let spec = Spec::new(kind, figure, [0, 0]);
            scene.add(if senses { Spec { detects: Kinds::ALL, ..spec } } else { spec })
        });
        for _ in 0..20 {
            sightings.drain(&mut scene.world);
            sightings.judge(dice, &scene);
            let body = dice.pick(&bodies);
            let (goal, at, along) = (dice.point(24), scene.spec(body).at, dice.rng.i64(-3..=3));
            let delta = dice.pick(&[[goal[0] - at[0], goal[1] - at[1]], way.map(|v| v * along)]);
            let turn = if body == bodies[1] { dice.pick(&[0.0, 0.0, 90.0]) } else { 0.0 };
            scene.go(body, delta, MoveOptions::new().turn(turn));
        }
    });
}

#[test]
fn a_segment_that_runs_along_a_seam_enters_and_leaves_once() {
    let mut world = World::new();
    let pool = TileGrid::from_cells(3, [16.0, 16.0], [1; 6]);
    world.insert(Body::sensor(pool).detects(Kinds::SOLIDS)).unwrap();
    let spear = world.insert(Body::solid(Shape::segment([-20.0, 16.0], [-10.0, 16.0]))).unwrap();
    world.move_by(spear, [100.0, 0.0]).unwrap();
    let kinds: Vec<_> = std::iter::from_fn(|| world.next_event()).map(|event| event.kind).collect();
    assert_eq!(kinds, [EventKind::Enter, EventKind::Exit]);

    let cells_on = |y: f64| {
        let line = Shape::segment([0.0, 0.0], [20.0, 0.0]).at([0.0, y]);
        world.in_shape(line, Filter::new().kinds(Kinds::SENSORS)).unwrap().len()
    };
    assert_eq!([0.0, 8.0, 16.0, 32.0].map(cells_on), [0, 2, 4, 0]);
}
