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

#[track_caller]
fn assert_guess(map: &str, expected: &str) {
    let level = load(map).unwrap();
    let rules = level.conventions();
    assert_eq!(picture(&level, &rules, [expected.len() as u32, 1]), expected, "with {rules}");
    // What is printed can be pasted.
    let pasted = rules.iter().map(|(role, rule)| (role, rule.to_string().parse().unwrap())).collect();
    assert_eq!(rules, pasted);
}

#[test]
fn hazards_are_sensors_even_among_walls() {
    for hazard in [
        tile(1, "Spikes", &[]),
        tile(1, "spike_up", &[]),
        tile(1, "Lava", &[]),
        tile(1, "", &[r#"name="hazard" value="true""#]),
        tile(1, "", &[r#"name="isLethal" value="true""#]),
        tile(1, "", &[r#"name="damage" value="2""#]),
        tile(1, "", &[r#"name="type" value="spike""#]),
    ] {
        assert_guess(&tile_map(&hazard, "Walls", "1,2"), "#~");
    }
    for wall in [tile(1, "Damaged", &[]), tile(1, "LavaRock", &[]), tile(1, "", &[r#"name="damage" value="0""#])] {
        assert_guess(&tile_map(&wall, "Walls", "1,2"), "##");
    }
    let things = |name| {
        format!(r#"<objectgroup name="{name}"><object name="Floor spikes" width="16" height="16"/></objectgroup>"#)
    };
    assert_guess(&tmx("", &things("Collision")), "~");
    assert_guess(&tmx("", &things("Notes")), ".");
}

#[test]
fn the_spawn_never_blocks() {
    for spawn in [r#"name="Player""#, r#"type="spawn_point""#, r#"name="start""#] {
        let objects = format!(r#"<object width="16" height="16"/><object {spawn} x="16" width="16" height="16"/>"#);
        assert_guess(&tmx("", &format!(r#"<objectgroup name="Collision">{objects}</objectgroup>"#)), "#.");
        assert_guess(&tmx("", &format!(r#"<objectgroup name="One way">{objects}</objectgroup>"#)), "-.");
    }
    let shaped = r#"<tile id="0"><objectgroup><object width="16" height="16"/></objectgroup></tile>"#;
    let hero = r#"<objectgroup name="Spawn"><object gid="1" x="16" y="16"/></objectgroup></map>"#;
    assert_guess(&tile_map(shaped, "A", "1,0").replace("</map>", hero), "#.");
}

#[test]
fn what_says_that_it_is_open_does_not_block() {
    let class = |name: &str, members: &str| {
        let property = format!(r#"<property name="{name}" type="class"><properties>{members}</properties></property>"#);
        format!(r#"<tile id="1"><properties>{property}</properties></tile>"#)
    };
    let not_solid = r#"<property name="solid" type="bool" value="false"/>"#;
    for open in [
        tile(1, "", &[r#"name="collision" value="None""#]),
        tile(1, "", &[r#"name="collisionType" value="none""#]),
        tile(1, "Wall", &[r#"name="solid" type="bool" value="false""#]),
        class("collision", not_solid),
        class("physics", not_solid),
    ] {
        assert_guess(&tile_map(&open, "Collision", "1,2"), "#.");
        assert_guess(&tile_map(&(tile(0, "", &[r#"name="collision" value="Full""#]) + &open), "A", "1,2"), "#.");
    }
    let unchanged = class("collision", "").replace("id=\"1\"", "id=\"0\"");
    assert_guess(&tile_map(&(unchanged.clone() + &class("collision", not_solid)), "A", "1,2"), "#.");
    assert_guess(&tile_map(&(unchanged + &class("collision", &not_solid.replace("false", "true"))), "A", "1,2"), ".#");
    let plank = tile(1, "", &[r#"name="solid" value="false""#, r#"name="oneway" value="true""#]);
    assert_guess(&tile_map(&plank, "Collision", "1,2"), "#-");
}

#[test]
fn what_is_left_out_comes_with_its_rule() {
    let told = |level: &hydrant_levels::Level| -> Vec<String> {
        let left_out = level.left_out(&level.conventions());
        left_out.iter().map(|it| format!("{} {} {}", it.role, it.rule, it.cells)).collect()
    };
    let tiles = [
        tile(0, "", &[r#"name="solid" value="true""#]),
        tile(1, "", &[r#"name="unisolid" value="true""#, r#"name="solid" value="false""#]),
        tile(2, "Slope", &[]),
        tile(3, "", &[r#"name="walkable" value="true""#]),
    ];
    let map =
        tile_map(&tiles.concat(), "Main", "1,2,2,3,4,5").replace("</map>", &(row(r#"name="Art""#, "3") + "</map>"));
    assert_eq!(
        told(&load(&map).unwrap()),
        ["solid layer=Main,class=Slope 1", "one-way layer=Main,property=unisolid 2"]
    );
    let caves = load(&fixture_text("caves.ldtk").replace("ladder", "ice")).unwrap();
    assert_eq!(told(&caves), ["solid layer=Rock,value=ice 2"]);
    assert_eq!(caves.left_out(&caves.conventions().solid("layer=Rock,value=ice").unwrap()), []);
}

#[test]
fn a_mark_that_is_denied_marks_nothing() {
    for property in [
        r#"name="hazard" value="None""#,
        r#"name="damageType" value="None""#,
        r#"name="canTakeDamage" value="true""#,
        r#"name="oneWay" value="no""#,
    ] {
        assert_guess(&tile_map(&tile(1, "", &[property]), "Walls", "1,2"), "##");
    }
    let kinds = tile(0, "", &[r#"name="hazard" value="None""#]) + &tile(1, "", &[r#"name="hazard" value="Fire""#]);
    assert_guess(&tile_map(&kinds, "Walls", "1,2"), "#~");
    for layer in ["Decor_NoCollision", "Walls (no collision)", "Art without collision"] {
        assert_guess(&tile_map("", layer, "1"), ".");
    }
    let bushes = tile(0, "Wall", &[]) + &tile(1, "Bush", &[r#"name="solid" value="false""#]);
    let level = load(&tile_map(&bushes, "Main", "1,2")).unwrap();
    assert_eq!(level.left_out(&level.conventions()), []);
}

#[test]
fn a_tile_that_is_set_later_has_the_role_that_it_would_have_had() {
    let tiles = tile(1, "one-way", &[]) + &tile(2, "", &[r#"name="hazard" value="true""#]);
    let [bare, saved] = ["1,1,1", "1,2,3"].map(|cells| load(&tile_map(&tiles, "Walls", cells)).unwrap());
    let (mut world, mut placed) = place(&bare, &bare.conventions());
    for column in [1, 2] {
        placed.set_tile_id(&mut world, &bare, &bare.layers()[0], [column, 0], Some(column as u32 + 1)).unwrap();
    }
    let edited: String = [8.0, 24.0, 40.0].map(|x| symbol_at(&world, [x, 8.0])).iter().collect();
    assert_eq!(edited, picture(&saved, &saved.conventions(), [3, 1]));
    assert!(edited.ends_with('~') && !edited.starts_with("##"), "{edited}");
}
