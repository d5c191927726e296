use hydrant::World;
use hydrant_levels::{ErrorKind, Level, Rule, Rules};

use crate::support::*;

/// Four layers, each of which fills its own columns.
fn level() -> Level {
    let tileset = r#"<tileset firstgid="10" name="marked" tilewidth="16" tileheight="16">
        <tile id="0" type="ice"><properties><property name="collides" type="bool" value="true"/></properties></tile>
        <tile id="1"><properties><property name="collides" type="bool" value="false"/><property name="grip" type="float" value="0.5"/></properties></tile>
        <tile id="2"><objectgroup><object width="16" height="10"/><object type="hurt" y="10" width="16" height="6"/></objectgroup></tile>
        </tileset>"#;
    let layers = [
        row(r#"name="Ground""#, "1,10,11,12"),
        r#"<group name="Cave" class="dark"><properties><property name="collides" value="true"/></properties>"#.into(),
        row(r#"name="Ground""#, "0,0,0,0,1,11"),
        r#"<group name="Ground">"#.into(),
        row(r#"name="Moss, wet" class="soft""#, "0,0,0,0,0,0,1"),
        "</group></group>".into(),
        row(r#"name="Top""#, "0,0,0,0,0,0,0,10"),
        row(r#"name="Unused""#, "0"),
        r#"<objectgroup name="Marks"><object><point/></object></objectgroup>"#.into(),
    ];
    load(&tmx("", &format!("{tileset}{}", layers.concat()))).unwrap()
}

#[test]
fn each_term_chooses_what_it_says() {
    let level = level();
    for (rule, expected) in [
        ("layer=Ground", "######.."),
        ("layer=Cave/Ground", "....##.."),
        ("layer=Cave", "....###."),
        ("layer=Cave/Ground/Moss, wet", "......#."),
        ("class=ice", ".#.....#"),
        ("class=dark", "....###."),
        ("class=soft", "......#."),
        ("property=collides", ".#..#.##"),
        ("property=collides=false", "..#..#.."),
        ("property=grip=0.50", "..#..#.."),
        ("shapes", "...#...."),
        ("layer=Ground,property=collides", ".#..#..."),
        ("layer=Moss, wet, class=dark", "......#."),
    ] {
        assert_eq!(picture(&level, &solid(rule), [8, 1]), expected, "{rule}");
    }
}

#[test]
fn sensors_win_over_one_ways_which_win_over_solids() {
    let rules = Rules::new().sensor("layer=Top").unwrap().one_way("class=ice").unwrap().solid("layer=Ground").unwrap();
    assert_eq!(picture(&level(), &rules, [8, 1]), "#-####.~");
}

#[test]
fn one_tiles_shapes_can_take_different_roles() {
    let (world, _) = place(&level(), &solid("shapes").sensor("class=hurt").unwrap());
    assert_eq!([5.0, 13.0].map(|y| symbol_at(&world, [56.0, y])), ['#', '~']);
}

#[test]
fn a_rule_that_matches_nothing_lists_what_there_is() {
    let (level, mut world) = (level(), World::new());
    for rule in
        ["layer=ground", "layer=Unused", "layer=Top,shapes", "class=x", "property=x", "value=1", "tag=x", "entity=ice"]
    {
        let rules = solid("layer=Ground").sensor(rule).unwrap();
        let error = level.insert_into(&mut world, &rules).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::NoMatch);
        assert_mentions(
            error,
            &[rule, "\"Cave/Ground\"", "Unused", "ice (2)", "collides=true (4)", "collides=false (2)"],
        );
        assert!(world.is_empty());
        assert_eq!(picture(&level, &rules.allow_unmatched(), [8, 1]), "######..");
    }
    assert_mentions(level.insert_into(&mut world, &solid("layer=Marks")).unwrap_err(), &["only points"]);
}

#[test]
fn rules_display_as_they_are_parsed() {
    for text in ["layer=a b,shapes", "property=a=b=c", "value=3,tag=x,entity=é", "class=a,b", "layer="] {
        assert_eq!(text.parse::<Rule>().unwrap().to_string(), text);
    }
    for text in ["", "Ground", "lyer=Ground", "class=", "shapes=1", "shapes,x"] {
        assert_mentions(text.parse::<Rule>().unwrap_err(), &[text, "layer=NAME"]);
    }
    let rules = solid("layer=A").one_way("layer=Dog's bed").unwrap();
    assert_eq!(rules.to_string(), r"--solid layer=A --one-way 'layer=Dog'\''s bed'");
}

#[test]
fn tiles_are_chosen_by_id_and_terms_are_negated() {
    let object = r#"<objectgroup name="B"><object name="rock" gid="2147483651" x="64" y="16"/></objectgroup></map>"#;
    let map = tile_map(&tile(0, "", &[r#"name="walkable" value="true""#]), "A", "1,2,2147483651,4,0");
    let level = load(&map.replace("</map>", object)).unwrap();
    for (rule, expected) in [
        ("tile=3", "..#.#"),
        ("tile=2-3", ".##.#"),
        ("layer=A,not:tile=2-3", "#..#."),
        ("layer=A, not:property=walkable,not:tile=4", ".##.."),
        ("not:layer=A", "....#"),
        ("tile=1-4,not:name=rock", "####."),
    ] {
        assert_eq!(picture(&level, &solid(rule), [5, 1]), expected, "{rule}");
    }
    for text in ["tile=", "tile=a", "tile=5-2", "tile=-1", "tile=1,2", "not:", "not:not:shapes"] {
        assert_mentions(text.parse::<hydrant_levels::Rule>().unwrap_err(), &["is not a rule"]);
    }
    let (_, placed) = place(&level, &solid("layer=A,not:property=walkabel"));
    assert_mentions(&placed.warnings()[0], &["\"not:property=walkabel\" leaves nothing out"]);
    assert_mentions(level.insert_into(&mut hydrant::World::new(), &solid("tile=9")).unwrap_err(), &["tile ids: 1-4"]);
}
