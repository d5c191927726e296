//! Levels from an editor.

use crate::support::*;
use bevy_hydrant::hydrant_levels::{Level, Rules};

const MAP: &str = r#"<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="yard" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>
 <layer name="Ground" width="4" height="2"><data encoding="csv">0,0,0,0,1,1,1,1</data></layer>
 <objectgroup name="Things"><object id="1" name="Bone" type="bone" x="40" y="8" width="4" height="4"/></objectgroup>
</map>"#;

fn insert(app: &mut App, place: Transform, solid: &str) -> (Entity, Result) {
    let level = Level::load("yard.tmx", |_| Ok(MAP.into())).unwrap();
    let rules = Rules::new().solid(solid).unwrap().sensor("class=bone").unwrap();
    let root = app.spawn(place);
    (root, insert_level(level, rules).apply(app.world_mut().entity_mut(root)))
}

fn source(app: &App, root: Entity, entity: Entity, tag: u32) -> String {
    let part = app.world().get::<LevelPart>(entity).unwrap();
    app.world().get::<PlacedLevel>(root).unwrap().source(part, tag).unwrap().layer.name.clone()
}

#[test]
fn a_level_hangs_from_its_entity_the_right_way_up() {
    let mut app = app();
    let (root, _) = insert(&mut app, at(100.0, 50.0).with_scale(Vec3::splat(2.0)), "layer=Ground");
    let dog = app.spawn((walker(), at(110.0, 60.0)));
    app.update();
    let floor = app.shift(dog, 0.0, -99.0).contacts()[0];
    assert_eq!((floor.point.y, source(&app, root, floor.entity, floor.tag).as_str()), (18.0, "Ground"));

    app.shift(dog, 75.0, 0.0);
    app.update();
    let [(EventKind::Enter, bone, _)] = app.sensed()[..] else { panic!("the dog found no bone") };
    assert_eq!(source(&app, root, bone, 0), "Things");
    assert_eq!(app.edit::<GlobalTransform>(bone).translation().truncate(), app.position(bone));
    app.world_mut().despawn(bone);
    app.update();
    assert_eq!(app.sensed(), [(EventKind::Exit, bone, dog)]);
}

#[test]
fn a_level_moves_and_goes_with_its_entity() {
    let mut app = app();
    let (root, _) = insert(&mut app, at(0.0, 0.0), "layer=Ground");
    let dog = app.spawn((walker(), at(10.0, 60.0)));
    app.edit::<Transform>(root).translation.y = 30.0;
    app.update();
    assert_eq!(app.shift(dog, 0.0, -99.0).position.y, 19.0);
    app.world_mut().despawn(root);
    assert_eq!(app.bodies(|bodies| bodies.raw().len()), 1);
}

#[test]
fn a_rule_that_matches_nothing_inserts_nothing() {
    let mut app = app();
    let (root, outcome) = insert(&mut app, at(0.0, 0.0), "layer=Gruond");
    assert!(outcome.unwrap_err().to_string().contains("Gruond"));
    assert!(app.bodies(|bodies| bodies.raw().is_empty()) && app.world().get::<Children>(root).is_none());
}
