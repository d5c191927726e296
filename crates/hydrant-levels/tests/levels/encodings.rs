//! The same map, however it was saved.

use hydrant_levels::Value;

use crate::support::*;

const CELLS: [u32; 6] = [1, 0, 0xe000_0002, 0x1000_0000, 300, 0];

#[track_caller]
fn assert_is_the_map(text: &str) {
    let level = load(text).unwrap();
    assert_eq!(picture(&level, &solid("layer=A"), [3, 2]), "#.# .#.", "{text}");
    let (world, _) = place(&level, &solid("layer=A"));
    assert_eq!([[40.0, 8.0], [24.0, 24.0]].map(|point| parts_at(&world, point)[0].tag), [2, 300]);
}

fn xml_layer(attributes: &str, data: &str) -> String {
    tmx("", &format!(r#"<layer name="A" width="3" height="2"><data {attributes}>{data}</data></layer>"#))
}

fn json_layer(members: &str) -> String {
    tmj(&format!(r#""layers":[{{"type":"tilelayer","name":"A","width":3,"height":2,{members}}}]"#))
}

#[test]
fn every_encoding_and_compression() {
    let numbers = CELLS.map(|cell| cell.to_string());
    for separator in [",", ".0,", ".0\n", ",\r\n", " , ", "\n"] {
        assert_is_the_map(&xml_layer(r#"encoding="csv""#, &numbers.join(separator)));
    }
    assert_is_the_map(&json_layer(&format!(r#""data":{CELLS:?}"#)));
    assert_is_the_map(&xml_layer(
        "",
        &CELLS.map(|gid| format!(r#"<tile gid="{gid}"/>"#)).concat().replace(r#"gid="0""#, ""),
    ));
    for compression in ["", "zlib", "gzip", "zstd"] {
        let data = packed(&CELLS, compression);
        let wrapped = format!("\n  {}\n  {}\n", &data[..10], &data[10..]);
        assert_is_the_map(&xml_layer(&format!(r#"encoding="base64" compression="{compression}""#), &wrapped));
        let escaped = data.replace('/', r"\/");
        assert_is_the_map(&json_layer(&format!(
            r#""encoding":"base64","compression":"{compression}","data":"{escaped}""#
        )));
    }
}

#[test]
fn compressed_layers_of_every_length_round_a_block() {
    for count in [16383, 16384, 16385, 32768] {
        let data = packed(&vec![1; count], "zlib");
        let layer = format!(
            r#"<layer width="{count}" height="1"><data encoding="base64" compression="zlib">{data}</data></layer>"#
        );
        assert_eq!(load(&tmx("", &layer)).unwrap().layers()[0].cell_count(), count);
    }
}

#[test]
fn byte_order_marks_line_ends_and_paths() {
    let yard = fixture("yard.tmx");
    let expected = picture(&yard, &yard.conventions(), [12, 8]);
    let map = fixture_text("yard.tmx").replace("yard.tsx", r"..\jeux de tuiles\.\été.tsx");
    let savers: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for save in savers {
        let files = [("mes cartes/forêt.tmx", save(&map)), ("jeux de tuiles/été.tsx", save(&fixture_text("yard.tsx")))];
        let level = load_files(&files).unwrap();
        assert_eq!(picture(&level, &level.conventions(), [12, 8]), expected);
        assert_eq!(level.files(), files.map(|(name, _)| std::path::PathBuf::from(name)));
        assert_eq!(level.images()[0].path, std::path::Path::new("jeux de tuiles/yard.png"));
    }
    assert_is_the_map(&format!("\u{feff}{}", json_layer(&format!("\r\n\"data\":{CELLS:?}"))));
}

#[test]
fn an_old_map_with_a_doctype() {
    let doctype = r#"<?xml version="1.0"?><!DOCTYPE map SYSTEM "map.dtd">"#;
    assert_is_the_map(&format!("{doctype}{}", xml_layer(r#"encoding="base64""#, &packed(&CELLS, ""))));
}

#[test]
fn json_from_before_1_2_and_flavours_mixed() {
    let map = tmx("", &format!(r#"<tileset firstgid="10" source="old.json"/>{}"#, row(r#"name="A""#, "10,11,12,13")));
    let tileset = r#"{"name":"old","tilewidth":16,"tileheight":16,"version":1,"properties":{"author":"x"},
        "tileproperties":{"0":{"collides":"true"},"1":{"collides":"false"},"2":{"collides":"true"}},
        "tiles":{"2":{"objectgroup":{"objects":[{"x":0,"y":0,"width":16,"height":4}]}},"3":{"type":"ice"}}}"#;
    let level = load_files(&[("map.tmx", &*map), ("old.json", tileset)]).unwrap();
    assert_eq!(picture(&level, &solid("property=collides").sensor("class=ice").unwrap(), [4, 1]), "#..~");
    assert_eq!(symbol_at(&place(&level, &solid("shapes")).0, [40.0, 2.0]), '#');
}

#[test]
fn properties_of_every_type_in_both_flavours() {
    let xml = object_map(
        r#"<object><properties>
            <property name="on" type="bool" value="true"/><property name="n" type="int" value="-3"/>
            <property name="poem">a
b</property>
            <property name="body" type="class"><properties><property name="mass" type="float" value="1.5"/></properties></property>
            <property name="list" type="list"><item type="int" value="1"/><item value="two"/></property>
        </properties></object>"#,
    );
    let json = load(&tmj(r#""layers":[{"type":"objectgroup","objects":[{"properties":[
        {"name":"on","type":"bool","value":true},{"name":"n","type":"int","value":-3},
        {"name":"poem","type":"string","value":"a\nb"},{"name":"body","type":"class","value":{"mass":1.5}},
        {"name":"list","type":"list","value":[{"type":"int","value":1},{"type":"string","value":"two"}]}]}]}]"#))
    .unwrap();
    let properties = &xml.objects()[0].properties;
    assert_eq!(properties, &json.objects()[0].properties);
    assert_eq!(
        Value::Map(properties.clone()).to_string(),
        "{body: {mass: 1.5}, list: [1, two], n: -3, on: true, poem: a\nb}"
    );
    assert_eq!((&properties["on"], &properties["n"]), (&Value::Bool(true), &Value::Number(-3.0)));
}
