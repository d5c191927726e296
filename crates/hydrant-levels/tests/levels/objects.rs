use hydrant::{Body, Filter, Outline, Rect, Vector};
use hydrant_levels::{ObjectKind, Role, Value};

use crate::support::*;

fn outline_of(object: &str) -> Outline {
    let (world, placed) = place(&object_map(object), &solid("layer=Things"));
    assert_eq!(placed.warnings(), []);
    let mut outlines = world.outlines(Rect::new(-500.0, -500.0, 1000.0, 1000.0), Filter::new()).unwrap();
    assert_eq!(outlines.len(), 1);
    outlines[0].points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    outlines.remove(0)
}

#[test]
fn circles_and_capsules_stay_round() {
    let circle = outline_of(r#"<object x="10" y="20" width="8" height="8" rotation="90"><ellipse/></object>"#);
    assert_eq!((circle.points, circle.radius), (vec![Vector::new(6.0, 24.0)], 4.0));
    let capsule = outline_of(r#"<object x="10" y="20" width="8" height="30" rotation="-90"><capsule/></object>"#);
    assert_eq!((capsule.points, capsule.radius), (vec![Vector::new(14.0, 16.0), Vector::new(36.0, 16.0)], 4.0));
    // A 3-4-5 turn.
    let tilted = outline_of(r#"<object width="60" height="10" rotation="36.869897645844"><capsule/></object>"#);
    assert_eq!(tilted.radius, 5.0);
    for (found, expected) in tilted.points.iter().zip([Vector::new(1.0, 7.0), Vector::new(41.0, 37.0)]) {
        assert!((*found - expected).length() < 1e-4, "{found:?}");
    }
}

#[test]
fn an_ellipse_is_a_close_polygon_that_fills_its_box() {
    let object = r#"<object x="-100" y="-30" width="200" height="60"><ellipse/></object>"#;
    assert_eq!(object_map(object).objects()[0].bounds, Rect::new(-100.0, -30.0, 200.0, 60.0));
    let (world, _) = place(&object_map(object), &solid("layer=Things"));
    for degrees in 0..360 {
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        assert_eq!([-0.11, 0.01].map(|by| symbol_at(&world, [(100.0 + by) * cos, (30.0 + by) * sin])), ['#', '.']);
    }
}

#[test]
fn a_polyline_blocks_but_has_no_inside() {
    let level = object_map(r#"<object x="0" y="50"><polyline points="0,0 0,0 0,50 100,50 100,0"/></object>"#);
    let (mut world, _) = place(&level, &solid("layer=Things"));
    let dog = world.insert(Body::actor(Rect::new(40.0, 0.0, 10.0, 10.0))).unwrap();
    assert_eq!(world.move_by(dog, [0.0, 500.0]).unwrap().position.y, 90.0);
    assert_eq!(level.objects()[0].points()[3], Vector::new(100.0, 100.0));
}

#[test]
fn faulty_shapes_are_named_and_cost_nothing_else() {
    let level = object_map(
        r#"<object id="1" name="marker" x="5" y="5"/>
        <object id="2" name="bow" x="100" y="0"><polygon points="0,0 40,40 40,0 0,40"/></object>
        <object id="3" name="dot"><polyline points="3,3 3,3"/></object>
        <object id="4" name="empty"><polygon points=""/></object>
        <object id="5" name="far" x="1e14" width="5" height="5"/>
        <object id="6" name="sound" x="200" width="9" height="9"/>
        <object id="7" name="closed twice" x="300"><polygon points="0,0 9,0 9,0 0,9 0,0"/></object>
        <object id="8"><point/></object><object id="9" width="50" height="50"><text>hello</text></object>"#,
    );
    let (mut world, placed) = place(&level, &solid("layer=Things"));
    assert_eq!(placed.warnings().len(), 5, "{:#?}", placed.warnings());
    for (warning, name) in placed.warnings().iter().zip(["1 \"marker", "2 \"bow", "3 \"dot", "4 \"empty", "5 \"far"]) {
        assert_mentions(warning, &[name, "layer \"Things\""]);
    }
    assert_eq!(placed.bodies().count(), 3);
    let dog = world.insert(Body::actor(Rect::new(0.0, 15.0, 10.0, 10.0))).unwrap();
    assert_eq!(world.move_by(dog, [500.0, 0.0]).unwrap().position.x, 90.0);
}

#[test]
fn a_contact_leads_back_to_its_object_or_tile() {
    let level = fixture("yard.tmx");
    let (mut world, placed) = place(&level, &level.conventions().sensor("class=water").unwrap());
    let dog = world.insert(Body::actor(Rect::new(114.0, 100.0, 10.0, 10.0))).unwrap();
    let contact = world.move_by(dog, [100.0, 0.0]).unwrap().contacts()[0];
    let hit = placed.source(&level, contact.body, contact.tag).unwrap();
    assert_eq!(hit.to_string(), r#"object 2 "hydrant" at (162, 92) on layer "Things/Props""#);
    assert_eq!(hit.object.unwrap().properties["pressure"], Value::Number(4.5));
    assert_eq!(placed.bodies_of(1).collect::<Vec<_>>(), [contact.body]);

    let event = world.next_event().unwrap();
    let entered = placed.source(&level, event.sensor, event.tag).unwrap();
    assert_eq!((entered.role, &*entered.tile.unwrap().class), (Role::Sensor, "water"));
    assert!(placed.source(&level, dog, 0).is_none());
}

#[test]
fn an_instance_overrides_its_template_which_overrides_its_tile() {
    let tileset = r#"<tileset name="things" tilewidth="10" tileheight="20"><tile id="2" class="crate"><properties>
        <property name="a" value="tile"/><property name="b" value="tile"/><property name="c" value="tile"/>
        </properties></tile></tileset>"#;
    let template = r#"{"tileset":{"firstgid":5,"source":"../things.tsx"},"object":{"gid":7,"name":"box","width":30,
        "height":40,"properties":[{"name":"b","value":"template"},{"name":"c","value":"template"}]}}"#;
    let objects = r#"<objectgroup>
        <object template="kit/box.tj" x="1" y="100" width="99"><properties><property name="c" value="own"/></properties></object>
        <object template="kit/box.tj" name="" class="lid" gid="7" y="100" width="5" height="6"/></objectgroup>"#;
    let level = load_files(&[("map", &*tmx("", objects)), ("kit/box.tj", template), ("things.tsx", tileset)]).unwrap();
    let [first, second] = level.objects() else { panic!() };
    assert_eq!((&*first.name, &*first.class, first.kind), ("box", "crate", ObjectKind::Tile));
    assert_eq!(first.bounds, Rect::new(1.0, 60.0, 30.0, 40.0));
    assert_eq!(Value::Map(first.properties.clone()).to_string(), "{a: tile, b: template, c: own}");
    assert_eq!((&*second.name, &*second.class, second.bounds), ("box", "lid", Rect::new(0.0, 94.0, 5.0, 6.0)));
    assert!(!second.properties.contains_key("a"), "its own gid is one of the map's");
    assert_eq!(level.files().len(), 3);
}

#[test]
fn a_tileset_and_a_template_that_refer_to_each_other() {
    let tileset = r#"<tileset tilewidth="8" tileheight="8"><tile id="0"><objectgroup><object template="t.tx"/></objectgroup></tile></tileset>"#;
    let template =
        r#"<template><tileset firstgid="1" source="s.tsx"/><object gid="1" width="4" height="4"/></template>"#;
    let map = tmx("", r#"<objectgroup><object template="t.tx"/></objectgroup>"#);
    assert_eq!(load_files(&[("map", &*map), ("t.tx", template), ("s.tsx", tileset)]).unwrap().files().len(), 3);
}

#[test]
fn hidden_and_parallax_layers_block_but_hidden_ones_are_not_drawn() {
    let map = fixture_text("yard.tmx").replace(r#"name="Ground""#, r#"name="Ground" visible="0" parallaxx="0.5""#);
    let level = load_files(&[("yard.tmx", map), ("yard.tsx", fixture_text("yard.tsx"))]).unwrap();
    assert_eq!(picture(&level, &solid("layer=Ground"), [2, 1]), "#.");
    assert_mentions(&place(&level, &solid("layer=Ground")).1.warnings()[0], &["Ground", "parallax"]);
    assert_eq!(level.sprites(level.bounds()), []);
}
