//! Compounds, holes, groups and mounts.

use crate::support::*;

#[test]
fn a_compound_carries_once_and_its_parts_keep_their_settings() {
    let mut app = app();
    let plank = || BodyShape::from(Rectangle::new(40.0, 10.0));
    let (stern, bow) = ((vec2(-20.0, 0.0), plank()), (vec2(20.0, 0.0), plank()));
    let (yard, flag) = ((vec2(0.0, 40.0), plank().tag(7).one_way(Side::Top)), (vec2(0.0, 80.0), plank().layer(2)));
    let ship = app.spawn((Body::solid(BodyShape::compound([stern, bow, yard, flag])), at(100.0, 0.0)));
    let dog = app.spawn((walker().mask(1), at(100.0, 10.0)));
    app.shift(ship, 5.0, 0.0);
    assert_eq!(app.shift(dog, 0.0, 100.0).position, vec2(105.0, 110.0));
    let landed = app.shift(dog, 0.0, -100.0);
    assert_eq!((landed.position.y, landed.contacts()[0].entity, landed.contacts()[0].tag), (50.0, ship, 7));
}

#[test]
fn a_hole_holds_an_actor_in() {
    let mut app = app();
    let ring = |size: f32| Polygon::new([vec2(-size, -size), vec2(size, -size), vec2(size, size), vec2(-size, size)]);
    app.spawn(Body::solid(BodyShape::polygon_with_holes(ring(50.0), [ring(30.0)])));
    let dog = app.spawn(walker());
    assert_eq!(app.shift(dog, 100.0, 0.0).position, vec2(25.0, 0.0));
}

#[test]
fn a_cage_moved_together_crushes_nobody_and_moves_a_child_once() {
    let mut app = app();
    let floor = app.spawn(Body::solid(Rectangle::new(40.0, 10.0)));
    let roof = app.spawn((ChildOf(floor), Body::solid(Rectangle::new(40.0, 10.0)), at(0.0, 22.0)));
    let dog = app.spawn((walker(), at(0.0, 10.0)));
    assert_eq!(app.bodies(|bodies| bodies.move_together(&[floor, roof], vec2(0.0, 30.0))).unwrap().crushes(), []);
    app.update();
    assert_eq!([floor, roof, dog].map(|e| app.position(e).y), [30.0, 52.0, 40.0]);
    assert_eq!([floor, roof, dog].map(|e| app.translation(e).y), [30.0, 22.0, 40.0]);

    let nobody = app.spawn(());
    assert_eq!(app.bodies(|bodies| bodies.move_together(&[floor, nobody], Vec2::X)), Err(BodyError::Missing(nobody)));
    assert!(app.bodies(|bodies| bodies.move_together(&[floor, dog], Vec2::X)).is_err());
    assert_eq!(app.position(floor), vec2(0.0, 30.0));
}

#[test]
fn a_mount_takes_its_rider_for_as_long_as_it_carries() {
    let mut app = app();
    let mule = app.spawn(walker().carries(true));
    let dog = app.spawn((walker(), at(0.0, 10.0)));
    app.shift(mule, 30.0, 4.0);
    app.edit::<Body>(mule).carries = false;
    app.update();
    app.shift(mule, 3.0, 0.0);
    app.update();
    assert_eq!(app.translation(dog), vec2(30.0, 14.0));
}
