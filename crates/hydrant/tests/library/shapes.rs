//! Compounds, and shapes that are read back.

use crate::figures::{Figure, for_seeds};
use crate::scene::{Scene, Spec};
use hydrant::*;

type Piece = (Option<Cell>, u32, Option<Side>, Vec<Vector>, f64);

fn pieces(world: &World) -> Vec<Piece> {
    let outlines = world.outlines(Rect::new(-1e9, -1e9, 2e9, 2e9), Filter::new().kinds(Kinds::ALL)).unwrap();
    outlines.into_iter().map(|o| (o.part.cell, o.part.tag, o.part.one_way, o.points, o.radius)).collect()
}

#[test]
fn a_shape_that_is_read_back_makes_the_same_body() {
    for_seeds(1000, |dice| {
        let kind = dice.pick(&[Kind::Solid, Kind::Solid, Kind::Actor]);
        let figure: Figure = if kind == Kind::Actor { dice.convex(12) } else { dice.any(40) };
        let (mut scene, mut other) = (Scene::empty(false), World::new());
        let body = scene.add(Spec::new(kind, figure, dice.point(100)));
        let reach = dice.pick(&[100, 1_000_000]);
        scene.go(body, dice.point(reach), MoveOptions::new());
        let shape = scene.world.shape(body).unwrap();
        let copy = other.insert(Body::new(kind, &shape)).unwrap();
        assert_eq!(pieces(&other), pieces(&scene.world), "{shape:?}");
        assert_eq!((other.bounds(copy), other.shape(copy)), (scene.world.bounds(body), Some(shape)));
    });
}

#[test]
fn each_part_has_its_own_tag_layer_and_open_side() {
    let block = |x: f64| Shape::from(Rect::new(x, 0.0, 10.0, 10.0));
    let inner = Shape::compound([block(0.0), block(20.0).tag(3)]).at([40.0, 0.0]).tag(2).one_way(Side::Top);
    let mut world = World::new();
    let ship = world.insert(Body::solid(Shape::compound([block(0.0), block(20.0).layer(4), inner]))).unwrap();
    for world in [World::from_bytes(&world.to_bytes()).unwrap(), world] {
        let found = |filter| {
            let parts = world.in_shape(Rect::new(0.0, 0.0, 100.0, 10.0), filter).unwrap();
            parts.iter().map(|part| (part.body, part.tag, part.layer, part.one_way)).collect::<Vec<_>>()
        };
        let top = Some(Side::Top);
        assert_eq!(
            found(Filter::new()),
            [(ship, 0, 1, None), (ship, 0, 4, None), (ship, 2, 1, top), (ship, 3, 1, top)]
        );
        assert_eq!(found(Filter::new().mask(4)), [(ship, 0, 4, None)]);
        assert_eq!(world.cast_ray([65.0, -9.0], [0.0, 20.0], Filter::new()).unwrap().unwrap().tag, 3);
    }
}

#[test]
fn a_compound_sensor_is_one_sensor_for_each_tag() {
    let block = |x: f64, tag| Shape::from(Rect::new(x, 0.0, 10.0, 10.0)).tag(tag);
    let mut world = World::new();
    world.insert(Body::sensor(Shape::compound([block(10.0, 1), block(20.0, 1), block(50.0, 2)]))).unwrap();
    let dog = world.insert(Body::actor(Rect::new(0.0, 2.0, 4.0, 4.0))).unwrap();
    world.move_by(dog, [100.0, 0.0]).unwrap();
    let events: Vec<_> = std::iter::from_fn(|| world.next_event()).map(|event| (event.kind, event.tag)).collect();
    assert_eq!(events, [(EventKind::Enter, 1), (EventKind::Exit, 1), (EventKind::Enter, 2), (EventKind::Exit, 2)]);
}
