use hydrant_levels::View;

use crate::support::*;

#[test]
fn the_fixtures_need_no_rules() {
    let yard = fixture("yard.tmx");
    assert_eq!(yard.conventions().to_string(), "--solid property=collides --solid class=solid --one-way class=one-way");
    assert_eq!((&*yard.spawn().unwrap().name, yard.view()), ("Player", Some(View::Side)));
    let caves = fixture("caves.ldtk");
    assert_eq!(caves.conventions().to_string(), "--solid value=walls --sensor value=ladder");
    assert_eq!((&*caves.spawn().unwrap().id, caves.view()), ("e1", Some(View::Side)));
    let shapes = fixture("placement/map.tmx");
    assert_eq!(shapes.conventions().to_string(), "--solid shapes");
    assert!(shapes.spawn().is_none() && shapes.view().is_none());
}

#[test]
fn layers_are_picked_by_name() {
    for (layers, expected) in [
        (&[("Ground", "1,0,0,0"), ("COLLISIONS", "1,0,0,0")][..], "--solid layer=COLLISIONS"),
        (&[("Walls 2", "1,0,0,0"), ("Wall shadows", "1,0,0,0")], "--solid 'layer=Walls 2'"),
        (&[("CollisionLayer", "1,0,0,0"), ("NoCollision", "1,0,0,0")], "--solid layer=CollisionLayer"),
        (&[("Ground", "1,1,0,0"), ("Solid", "0,0,0,0")], "--solid layer=Ground"),
        (&[("Ground", "1,1,1,1")], ""),
        (&[("Tile Layer 1", "1,0,0,0")], ""),
    ] {
        let layers: String = layers.iter().map(|(name, cells)| row(&format!("name={name:?}"), cells)).collect();
        assert_eq!(load(&tmx(r#"width="4" height="1""#, &layers)).unwrap().conventions().to_string(), expected);
    }
}

#[test]
fn an_unnamed_first_value_is_solid() {
    let text = fixture_text("caves.ldtk").replace("\"dirt\"", "null").replace("walls", "things").replace("ladder", "x");
    assert_eq!(load(&text).unwrap().conventions().to_string(), "--solid layer=Rock,value=1");
}
