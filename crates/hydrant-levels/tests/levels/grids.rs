//! Tile layers become tile grids, however their cells are spread.

use std::collections::BTreeMap;

use hydrant::{Cell, Rect, World};

use crate::support::*;

fn chunk(x: i64, y: i64, width: usize, cells: &[u32]) -> String {
    let (height, cells) = (cells.len() / width, format!("{cells:?}").replace(['[', ']'], ""));
    format!(r#"<chunk x="{x}" y="{y}" width="{width}" height="{height}">{cells}</chunk>"#)
}

fn infinite(chunks: &str) -> hydrant_levels::Level {
    let layer = format!(r#"<layer name="A" width="30" height="20"><data encoding="csv">{chunks}</data></layer>"#);
    load(&tmx(r#"infinite="1" width="30" height="20""#, &layer)).unwrap()
}

#[test]
fn a_finite_layer_is_one_grid_with_the_maps_own_cells() {
    let (world, placed) = place(&fixture("yard.tmx"), &solid("layer=Ground"));
    assert_eq!(placed.bodies().count(), 1);
    let slope = parts_at(&world, [98.0, 110.0])[0];
    assert_eq!((slope.cell, slope.tag), (Some(Cell::new(6, 6)), 2));
}

#[test]
fn two_chunks_a_million_tiles_apart_cost_two_chunks() {
    let level = infinite(&(chunk(-1_000_000, -16, 16, &[1; 256]) + &chunk(16, 1_000_000, 16, &[1; 256])));
    let (world, placed) = place(&level, &solid("layer=A"));
    let mut bounds: Vec<Rect> = placed.bodies().map(|body| world.bounds(body).unwrap()).collect();
    bounds.sort_by(|a, b| a.x.total_cmp(&b.x));
    assert_eq!(bounds, [Rect::new(-16e6, -256.0, 256.0, 256.0), Rect::new(256.0, 16e6, 256.0, 256.0)]);
    assert_eq!(level.bounds(), Rect::new(-16e6, -256.0, 16e6 + 512.0, 16e6 + 512.0));
}

#[test]
fn neighbouring_chunks_join_into_one_grid() {
    let chunks: String = (-3..3).map(|index| chunk(index * 16, (index & 1) * 16, 16, &[1; 256])).collect();
    assert_eq!(place(&infinite(&chunks), &solid("layer=A")).1.bodies().count(), 1);
}

#[test]
fn an_empty_infinite_layer_is_no_error() {
    assert_eq!(infinite("").bounds(), Rect::new(0.0, 0.0, 480.0, 320.0));
    let json = r#""infinite":true,"layers":[{"type":"tilelayer","chunks":[],"width":30,"height":20}]"#;
    assert_eq!(load(&tmj(json)).unwrap().layers()[0].cell_count(), 0);
}

#[test]
fn scattered_and_overlapping_chunks_keep_every_cell() {
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let spread = [6, 300, 2_000_000][seed as usize % 3];
        let (mut chunks, mut expected) = (String::new(), BTreeMap::<(i64, i64), Vec<u32>>::new());
        for _ in 0..12 {
            let (x, y, width) = (random.i64(-spread..spread), random.i64(-spread..spread), random.usize(1..5));
            let cells: Vec<u32> = (0..width * 3).map(|_| random.u32(0..4)).collect();
            chunks += &chunk(x, y, width, &cells);
            for (index, &cell) in cells.iter().enumerate() {
                let tags = expected.entry((x + (index % width) as i64, y + (index / width) as i64)).or_default();
                tags.extend((cell != 0).then_some(cell));
            }
        }
        let (mut world, sign) = if seed % 2 == 0 { (World::new(), 1.0) } else { (World::y_up(), -1.0) };
        infinite(&chunks).insert_into(&mut world, &solid("layer=A")).unwrap();
        for ((x, y), tags) in expected {
            let found = parts_at(&world, [x as f64 * 16.0 + 8.0, sign * (y as f64 * 16.0 + 8.0)]);
            let set = |tags: Vec<u32>| std::collections::BTreeSet::from_iter(tags);
            assert_eq!(set(found.iter().map(|part| part.tag).collect()), set(tags), "seed {seed}, cell {x}, {y}");
        }
    }
}

#[test]
fn more_kinds_of_tile_than_one_palette_holds() {
    let level = infinite(&chunk(0, 0, 256, &Vec::from_iter(1..=256 * 257)));
    let (world, _) = place(&level, &solid("layer=A"));
    for gid in [1, 65_533, 65_534, 65_535, 65_536, 256 * 257] {
        let middle = [(gid - 1) % 256, (gid - 1) / 256].map(|index| f64::from(index) * 16.0 + 8.0);
        assert_eq!(parts_at(&world, middle).iter().map(|part| part.tag).collect::<Vec<_>>(), [gid]);
    }
}
