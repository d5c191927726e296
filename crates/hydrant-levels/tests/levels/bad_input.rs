//! Broken files get an error that names the file, the place and the cause.

use hydrant_levels::{ErrorKind, Level, Loader};

use crate::support::*;

#[track_caller]
fn assert_refused(text: &str, kind: ErrorKind, words: &[&str]) {
    let error = load(text).unwrap_err();
    assert_mentions(&error, words);
    assert_eq!(error.kind(), kind, "{error}");
}

fn layer(attributes: &str, data: &str) -> String {
    tmx("", &format!("<layer name=\"A\" width=\"2\" height=\"2\">\n<data {attributes}>{data}</data></layer>"))
}

#[test]
fn a_missing_file_is_blamed_on_the_line_that_names_it() {
    let error = load_files(&[("maps/yard.tmx", fixture_text("yard.tmx"))]).unwrap_err();
    assert_eq!((error.kind(), error.line()), (ErrorKind::Read, Some(3)));
    assert_mentions(error, &["maps/yard.tmx:3:2: ", "tileset", "yard.tsx"]);
    assert_refused(
        &tmx("", r#"<objectgroup><object template="a.tx"/></objectgroup>"#),
        ErrorKind::Read,
        &["map:3:14", "a.tx"],
    );
    assert_mentions(Level::open("no such map.tmx").unwrap_err(), &["no such map.tmx: "]);
}

#[test]
fn a_fault_in_a_tileset_is_blamed_on_the_tileset() {
    let tileset = fixture_text("yard.tsx").replace("16,-16", "16;-16");
    let error = load_files(&[("yard.tmx", fixture_text("yard.tmx")), ("yard.tsx", tileset)]).unwrap_err();
    assert_mentions(error, &["yard.tsx:15:5: ", "16;-16"]);
}

#[test]
fn a_tile_that_its_tileset_lacks_gives_a_warning() {
    let map = fixture_text("yard.tmx").replace("4,4", "4,5");
    let level = load_files(&[("yard.tmx", map), ("yard.tsx", fixture_text("yard.tsx"))]).unwrap();
    let [warning] = level.warnings() else { panic!("{:?}", level.warnings()) };
    assert_mentions(warning, &["\"yard\" has no tile 4"]);
}

#[test]
fn a_wrong_cell_count() {
    let malformed = |text: &str, words: &[&str]| assert_refused(text, ErrorKind::Malformed, words);
    for count in [1, 3, 5] {
        let (cells, has) = (vec![1; count], format!("4 cells, but it has {count}"));
        malformed(&layer(r#"encoding="csv""#, &vec!["1"; count].join(",")), &["map:4:1", "layer \"A\"", &has]);
        malformed(&layer("", &"<tile/>".repeat(count)), &["map:4:1", &has]);
        for compression in ["", "zlib", "gzip", "zstd"] {
            let attributes = format!(r#"encoding="base64" compression="{compression}""#);
            malformed(&layer(&attributes, &packed(&cells, compression)), &["map:4:1", &has]);
        }
        let json = format!(r#""layers":[{{"type":"tilelayer","width":2,"height":2,"data":{cells:?}}}]"#);
        malformed(&tmj(&json), &["map:2:11", &has]);
    }
    malformed(
        &fixture_text("caves.ldtk").replace("0,0, 3,3", "3,3"),
        &["map:47:6", "Pit", "Rock", "6 cells, but it has 4"],
    );
}

#[test]
fn cells_that_are_not_numbers() {
    for (data, culprit) in [
        ("1,x,1,1", "x"),
        ("1,-2,1,1", "-2"),
        ("1,2.5,1,1", "2.5"),
        ("1,2.05,1,1", "2.05"),
        ("1,4294967296,1,1", "4294967296"),
        ("1,,1,1,1", ""),
    ] {
        assert_refused(&layer(r#"encoding="csv""#, data), ErrorKind::Malformed, &[&format!("cell 2 is {culprit:?}")]);
    }
    assert_refused(&layer(r#"encoding="base64""#, "!!!!"), ErrorKind::Malformed, &["base64"]);
    for compression in ["zlib", "gzip", "zstd"] {
        let (attributes, data) =
            (format!(r#"encoding="base64" compression="{compression}""#), packed(&[1, 2, 3, 4], compression));
        assert_refused(&layer(&attributes, &data[..16]), ErrorKind::Malformed, &["map:4:1", "layer \"A\""]);
    }
    assert_refused(&layer(r#"encoding="base64" compression="lz4""#, "AAAA"), ErrorKind::Unsupported, &["lz4"]);
    assert_refused(
        &tmx("", &row("", "1")).replace("firstgid=\"1\"", "firstgid=\"2\""),
        ErrorKind::Malformed,
        &["tile 1 is in no tileset"],
    );
}

#[test]
fn a_file_cut_anywhere_says_where() {
    for name in ["yard.tmx", "placement/map.tmj", "caves.ldtk"] {
        let text = fixture_text(name);
        for length in (0..text.trim_end().len()).step_by(7) {
            let error = load(&text[..length]).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Malformed, "{error}");
            assert_eq!(error.line(), Some(text[..length].split('\n').count()), "{name} cut at {length}: {error}");
        }
    }
}

#[test]
fn values_that_make_no_sense() {
    for number in ["NaN", "inf", "1e99", "1,5", ""] {
        let text = tmx("", &format!("<objectgroup>\n<object x=\"{number}\"/></objectgroup>"));
        assert_refused(&text, ErrorKind::Malformed, &["map:4:1", "`x`", number]);
    }
    assert_refused(&tmx("", "").replacen("16", "0", 1), ErrorKind::Malformed, &["0 by 16"]);
    assert_refused(
        &tmj("\"layers\":[\n{\"type\":\"group\",\n\"layers\":7}]"),
        ErrorKind::Malformed,
        &["map:4:10", "a list"],
    );
    assert_mentions(load_files(&[("map", b"<map\n name=\"caf\xe9\"/>")]).unwrap_err(), &["map:2:11", "UTF-8"]);
}

#[test]
fn sound_files_that_cannot_be_used() {
    for orientation in ["oblique", "spherical"] {
        assert_refused(
            &tmx("", "").replace("orthogonal", orientation),
            ErrorKind::Unsupported,
            &[orientation, "orthogonal"],
        );
    }
    for text in [&fixture_text("yard.tsx"), "{}", "<svg/>"] {
        assert_refused(text, ErrorKind::Unsupported, &["map: ", "neither"]);
    }
    assert_mentions(load_with(&Loader::new().level("A"), &[("map", tmx("", ""))]).unwrap_err(), &["single level"]);
}
