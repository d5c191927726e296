//! Files that Tiled opens, though something in them is missing or odd.

use hydrant_levels::{ErrorKind, Loader, Step};

use crate::support::*;

fn with_tileset(source: &str, cells: &str) -> String {
    tmx("", &format!(r#"<tileset firstgid="5" source="{source}"/>{}"#, row(r#"name="A""#, cells)))
}

const TILESET: &str =
    r#"<tileset name="t" tilewidth="16" tileheight="16"><image source="Art.PNG" width="16"/></tileset>"#;

#[test]
fn a_missing_tileset_matters_only_if_it_is_used() {
    let level = load(&with_tileset("gone.tsx", "1")).unwrap();
    assert_mentions(&level.warnings()[0], &["nothing uses", "gone.tsx"]);
    let error = load(&with_tileset("gone.tsx", "5")).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Read);
    assert_mentions(error, &["map:3:1", "cannot read the tileset gone.tsx"]);
    let object = r#"<objectgroup><object gid="6"/></objectgroup></map>"#;
    assert_mentions(load(&with_tileset("gone.tsx", "1").replace("</map>", object)).unwrap_err(), &["gone.tsx"]);
}

#[test]
fn the_automapping_tileset_needs_no_file() {
    for source in [":/automap-tiles.tsx", "qrc:/automap-tiles.tsx"] {
        let level = load(&with_tileset(source, "0,7,0")).unwrap();
        assert_eq!((&*picture(&level, &solid("tile=7"), [3, 1]), level.warnings()), (".#.", &[][..]));
    }
}

#[test]
fn a_layer_with_no_data_is_empty() {
    let xml =
        ["", "<data/>", "<data encoding=\"csv\">\n</data>", r#"<data encoding="base64" compression="zlib"> </data>"#];
    let xml = xml.map(|data| tmx("", &format!(r#"<layer width="2" height="2">{data}</layer>"#)));
    let json = ["", r#","data":[ ]"#, r#","encoding":"base64","data":"""#];
    let json = json.map(|data| tmj(&format!(r#""layers":[{{"type":"tilelayer","width":2,"height":2{data}}}]"#)));
    for text in xml.iter().chain(&json) {
        assert_eq!(load(text).unwrap().layers()[0].cell_count(), 0, "{text}");
    }
}

#[test]
fn a_path_in_the_wrong_case_is_followed_if_only_one_file_fits() {
    let map = with_tileset(r"..\SETS\t.TSX", "5");
    let level = open_files(&[("maps/map", &*map), ("Sets/T.tsx", TILESET), ("Sets/art.png", "")]).unwrap();
    assert_mentions(&level.warnings()[0], &["SETS/t.TSX", "Sets/T.tsx", "letter case"]);
    assert_eq!([&level.files()[1], &level.images()[0].path], ["Sets/T.tsx", "Sets/art.png"].map(std::path::Path::new));
    let error = open_files(&[("maps/map", &*map), ("Sets/T.tsx", TILESET), ("sets/t.tsx", TILESET)]).unwrap_err();
    assert_mentions(error, &["several files", "Sets/T.tsx, sets/t.tsx"]);
}

#[test]
fn an_image_with_no_size_gets_a_warning() {
    let collection = r#"<tileset firstgid="5" name="props" tilewidth="64" tileheight="64">
        <tile id="0"><image source="a.png"/></tile><tile id="1"><image source="b.png" width="8" height="8"/></tile></tileset>"#;
    let with =
        |gid| load(&tmx("", &format!(r#"{collection}<objectgroup><object gid="{gid}"/></objectgroup>"#))).unwrap();
    assert_mentions(&with(5).warnings()[0], &["tile 0 of tileset \"props\"", "no size", "64 by 64"]);
    assert_eq!(with(6).warnings(), []);
}

#[test]
fn a_load_tells_which_files_come_next() {
    let map = with_tileset("a.tsx", "5").replace("<layer", r#"<tileset firstgid="9" source="b.tsx"/><layer"#);
    let (mut step, mut asked) = (Loader::new().start("map").unwrap(), Vec::new());
    loop {
        step = match step {
            Step::File(request) => {
                asked.push(format!("{} {:?}", request.path().display(), request.upcoming()));
                request.answer(Ok(if asked.len() == 1 { &map } else { TILESET }.into())).unwrap()
            }
            Step::Folder(request) => request.answer(Err(std::io::ErrorKind::Unsupported.into())).unwrap(),
            Step::Done(_) => break,
        };
    }
    assert_eq!(asked, ["map []", r#"a.tsx ["a.tsx", "b.tsx"]"#, "b.tsx []"]);
}
