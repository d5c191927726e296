//! Damaged fixtures either load and insert, or get an error that names a file. Set `HYDRANT_MUTATIONS` for a longer run.

use fastrand::Rng;
use hydrant::World;
use hydrant_levels::Rules;

use crate::support::*;

const NUMBERS: &[&str] = &[
    "0",
    "-1",
    "1",
    "3",
    "0.5",
    "-16",
    "1e-300",
    "1e-5",
    "1e9",
    "1e15",
    "-1e15",
    "65536",
    "2147483647",
    "-2147483648",
    "4294967295",
    "3758096385",
    "null",
    "[]",
    "{}",
    "\"\"",
    "true",
    "é",
];

fn mutate(text: &mut String, random: &mut Rng) {
    let at = text.floor_char_boundary(random.usize(..=text.len()));
    let line = text[..at].rfind('\n').unwrap_or(0)..text[at..].find('\n').map_or(text.len(), |end| at + end);
    match random.u8(..8) {
        0 => text.replace_range(line, ""),
        1 => text.replace_range(line.clone(), &text[line].repeat(2)),
        2 => text.replace_range(at..text.floor_char_boundary(at + 1), &random.char(' '..'ÿ').to_string()),
        // Most changes keep the syntax, to get past the parser.
        _ => {
            let Some(start) = text[at..].find(|c: char| c.is_ascii_digit()).map(|found| at + found) else { return };
            let length = text[start..].find(|c: char| !c.is_ascii_digit()).unwrap_or(0);
            text.replace_range(start..start + length, NUMBERS[random.usize(..NUMBERS.len())]);
        }
    }
}

#[test]
fn damaged_files_never_panic() {
    let read = |names: &[&'static str]| names.iter().map(|&name| (name, fixture_text(name))).collect::<Vec<_>>();
    let chunk = |x| format!(r#"<chunk x="{x}" y="-2" width="2" height="2">{}</chunk>"#, packed(&[1, 0, 2, 1], "zstd"));
    let chunks = format!(
        "<layer name=\"A\"><data encoding=\"base64\" compression=\"zstd\">\n{}\n{}\n</data></layer>",
        chunk(0),
        chunk(90)
    );
    let originals = [
        read(&["yard.tmx", "yard.tsx"]),
        read(&["placement/map.tmx", "placement/hook.tsx", "placement/hook.tx"]),
        read(&["placement/map.tmj", "placement/hook.tsx", "placement/hook.tx"]),
        read(&["caves.ldtk"]),
        read(&["placement/isometric.tmx", "placement/hook.tsx"]),
        read(&["placement/hexagonal-columns.tmx", "placement/hook.tsx"]),
        read(&["town/town.world", "town/town.tiled-project", "town/square.tmx", "town/lane-1-0.tmj"]),
        vec![("infinite", tmx(r#"infinite="1""#, &chunks))],
    ];
    let every_layer =
        ["Ground", "Things", "All", "Rock", "Decor", "Entities", "A", "Walls"].map(|name| format!("layer={name}"));
    let rules =
        every_layer.iter().fold(solid("tag=Wet"), |rules: Rules, rule| rules.solid(rule).unwrap()).allow_unmatched();

    let count = std::env::var("HYDRANT_MUTATIONS").map_or(1500, |count| count.parse().unwrap());
    let mut inserted = 0;
    for seed in 0..count {
        let mut random = Rng::with_seed(seed);
        let mut files = originals[random.usize(..originals.len())].clone();
        for _ in 0..random.u8(1..4) {
            let file = random.usize(..files.len());
            mutate(&mut files[file].1, &mut random);
        }
        let mut world = if random.bool() { World::new() } else { World::y_up() };
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            let level = open_files(&files)?;
            let _ = (level.conventions(), level.spawn(), level.sprites(level.bounds()), level.left_out(&rules));
            level.insert_into(&mut world, &rules)
        }));
        match outcome.unwrap_or_else(|_| panic!("seed {seed}: {files:?}")) {
            Ok(placed) => {
                assert_eq!(placed.bodies().count(), world.len(), "seed {seed}");
                inserted += 1;
            }
            Err(error) => assert!(error.file().is_some() && world.is_empty(), "seed {seed}: {error}"),
        }
    }
    assert!(inserted > count / 5, "only {inserted} mutations got past the readers");
}
