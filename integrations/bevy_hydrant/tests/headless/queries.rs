//! Asking by entity, and grids of plain cells.

use crate::support::*;

fn entities(parts: Result<Vec<Part>, BodyError>) -> Vec<Entity> {
    parts.unwrap().iter().map(|part| part.entity).collect()
}

fn hit(contacts: Result<impl IntoIterator<Item = Contact>, BodyError>) -> Vec<(Entity, f32)> {
    contacts.unwrap().into_iter().map(|contact| (contact.entity, contact.fraction)).collect()
}

#[test]
fn every_query_answers_with_entities() {
    let mut app = app();
    let dog = app.spawn(walker());
    let water = app.spawn(Body::sensor(square(4.0)));
    let near = app.spawn((Body::solid(square(10.0)).layer(2), at(30.0, 0.0)));
    let far = app.spawn((Body::solid(square(10.0)), at(55.0, 0.0)));
    app.bodies(|bodies| {
        let (all, way, dog_only) = (BodyFilter::new(), vec2(100.0, 0.0), [dog]);
        let others = all.exclude(&dog_only);
        assert_eq!(hit(bodies.cast_ray(Vec2::ZERO, way, others)), [(near, 0.25)]);
        assert_eq!(hit(bodies.cast_ray(Vec2::ZERO, way, others.mask(1))), [(far, 0.5)]);
        assert_eq!(hit(bodies.cast_ray(Vec2::ZERO, way, others.matching(&|part| part.entity != near))), [(far, 0.5)]);
        assert_eq!(hit(bodies.cast_ray_all(Vec2::ZERO, way, others)), [(near, 0.25), (far, 0.5)]);
        assert_eq!(hit(bodies.cast_shape(square(10.0), Vec2::ZERO, way, others)), [(near, 0.2)]);
        assert_eq!(hit(bodies.cast_shape_all(square(10.0), Vec2::ZERO, way, others)), [(near, 0.2), (far, 0.45)]);
        assert_eq!(entities(bodies.at_point(Vec2::ZERO, all)), [dog]);
        assert_eq!(entities(bodies.at_point(Vec2::ZERO, all.kinds(Kinds::SENSORS))), [water]);
        assert_eq!(entities(bodies.in_shape(square(12.0), vec2(40.0, 0.0), all)), [near]);
        let upright = BodyShape::from(Rectangle::new(40.0, 2.0)).rotated(90.0);
        assert_eq!(entities(bodies.in_shape(upright, vec2(30.0, 20.0), all)), [near]);
        assert_eq!(entities(bodies.probe(dog, vec2(21.0, 0.0), all)), [near]);
        assert_eq!(entities(bodies.sensors_overlapping(dog, all)), [water]);
        assert_eq!([50.0, 51.0].map(|size| bodies.fits(dog, Vec2::ZERO, square(size), all).unwrap()), [true, false]);

        assert_eq!(bodies.dry_run(dog, way).unwrap().position.x, 20.0);
        assert!(!bodies.touching(dog).unwrap().right);
        bodies.move_by(dog, way).unwrap();
        assert!(bodies.touching(dog).unwrap().right);
        assert_eq!(bodies.touches(near, Side::Left, all).unwrap()[0].entity, dog);
        assert_eq!(bodies.entity(bodies.body_id(far).unwrap()), Some(far));
    });
}

#[test]
fn a_grid_has_row_zero_at_the_bottom_and_keeps_its_edits() {
    let mut app = app();
    let tiles = TileGrid::from_cells(1, [10.0, 10.0], [1, 1, 0, 0]).palette([Tile::empty(), Tile::full().tag(9)]);
    let grid = app.spawn(Body::solid(tiles));
    let dog = app.spawn((walker(), at(0.0, 40.0)));
    let floor = app.shift(dog, 0.0, -99.0).contacts()[0];
    assert_eq!((floor.entity, floor.cell, floor.tag, floor.point.y), (grid, Some(Cell::new(0, 1)), 9, 0.0));

    app.bodies(|bodies| bodies.set_tile(grid, [0, 1], 0)).unwrap();
    app.edit::<Body>(grid).layer = 4;
    app.update();
    assert_eq!(app.shift(dog, 0.0, -99.0).position.y, -5.0);
    app.bodies(|bodies| {
        assert_eq!(
            (bodies.tile(grid, [0, 1]), bodies.cell_at(grid, vec2(0.0, 15.0))),
            (Some(0), Some(Cell::new(0, 3)))
        );
        assert_eq!(bodies.cell_bounds(grid, [0, 0]), Some(Rect::new(-5.0, -20.0, 5.0, -10.0)));
    });
}
