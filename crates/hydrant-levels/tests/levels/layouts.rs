//! Isometric, staggered and hexagonal maps in play. `placement.rs` compares them with Tiled's pictures.

use hydrant::{Body, Circle, Rect, Shape, Vector, World};
use hydrant_levels::{Level, Placement};

use crate::support::*;

pub const LAYOUTS: [&str; 6] = [
    r#""orthogonal""#,
    r#""isometric""#,
    r#""staggered" staggeraxis="y" staggerindex="odd""#,
    r#""staggered" staggeraxis="x" staggerindex="even""#,
    r#""hexagonal" hexsidelength="6" staggeraxis="y" staggerindex="even""#,
    r#""hexagonal" hexsidelength="9" staggeraxis="x" staggerindex="odd""#,
];

fn isometric(columns: usize, cells: &[u32]) -> Level {
    let size = format!(r#"width="{columns}" height="{}""#, cells.len() / columns);
    let layer = format!(r#"<layer name="A" {size}><data encoding="base64">{}</data></layer>"#, packed(cells, ""));
    load(&tmx(&size, &layer).replace("orthogonal", "isometric").replacen(r#"width="16""#, r#"width="32""#, 1)).unwrap()
}

#[test]
fn nothing_snags_along_a_wall_of_diamonds() {
    let level = isometric(60, &[[1, 2].repeat(30), vec![0; 60]].concat());
    for scale in [1.0, 1.0 / 7.0] {
        for shape in
            [Shape::from(Rect::new(0.0, 0.0, 6.0 * scale, 4.0 * scale)), Circle::new(0.0, 0.0, 3.0 * scale).into()]
        {
            let mut world = World::new();
            let placed = level.insert_with(&mut world, &solid("layer=A"), Placement::new().scale(scale)).unwrap();
            let dog = world.insert(Body::actor(shape).at(placed.point([30.0, 24.0]))).unwrap();
            let push = Vector::new(3.0, 0.0) * scale;
            while world.move_by(dog, push).unwrap().contacts().is_empty() {}
            for _ in 0..300 {
                let before = world.position(dog).unwrap();
                let gone = (world.move_by(dog, push).unwrap().position - before) * (1.0 / scale);
                // The part of the push that lies along a wall of slope 1/2.
                assert!((gone - Vector::new(2.4, 1.2)).length() < 0.01, "{gone:?} from {before:?}");
            }
        }
    }
}

#[test]
fn each_point_is_in_one_cell_which_leads_back_to_its_tile() {
    let cells: Vec<u32> = (1..=64).collect();
    let chunk = format!(r#"<chunk x="-3" y="-5" width="8" height="8">{}</chunk>"#, packed(&cells, ""));
    let map = tmx(
        r#"infinite="1" height="3""#,
        &format!(r#"<layer name="A"><data encoding="base64">{chunk}</data></layer>"#),
    );
    let mut random = fastrand::Rng::with_seed(1);
    for (layout, mut world) in LAYOUTS.iter().flat_map(|layout| [(layout, World::new()), (layout, World::y_up())]) {
        let level = load(&map.replace(r#""orthogonal""#, layout)).unwrap();
        let placed =
            level.insert_with(&mut world, &solid("layer=A"), Placement::new().at([7.0, 9.0]).scale(2.0)).unwrap();
        let (bounds, mut hits) = (placed.rect(level.bounds()), 0);
        for _ in 0..500 {
            let point = [bounds.x + random.f64() * bounds.width, bounds.y + random.f64() * bounds.height];
            let [column, row] = placed.cell_at(&level.layers()[0], point).unwrap();
            let is_filled = (-3..5).contains(&column) && (-5..3).contains(&row);
            let parts = parts_at(&world, point);
            assert_eq!(parts.len(), usize::from(is_filled), "{layout} at {point:?}");
            for part in parts {
                let tile = placed.source(&level, part.body, part.tag).unwrap().tile.unwrap();
                assert_eq!(tile.id as i32, (row + 5) * 8 + column + 3);
                assert_eq!(placed.cell_of(&level, part.body, part.cell.unwrap()), Some([column, row]));
                hits += 1;
            }
        }
        assert!(hits > 200, "{layout}");
    }
}

#[test]
fn a_long_isometric_map_does_not_fill_the_box_round_it() {
    // That box has 450 million cells, which is far past the limit.
    let level = isometric(30_000, &vec![1; 30_000]);
    let (world, _) = place(&level, &solid("layer=A"));
    for column in (0..30_000).step_by(97).map(f64::from) {
        assert_eq!([8.0, 24.0].map(|y| symbol_at(&world, [16.0 + 16.0 * column, y + 8.0 * column])), ['#', '.']);
    }
}

#[test]
fn nearer_diamonds_are_painted_later() {
    let level = fixture("placement/staggered-columns.tmx");
    let cells = level.sprites(level.bounds()).into_iter().filter(|sprite| sprite.source.width == 64.0);
    let tops: Vec<f64> = cells.map(|sprite| sprite.corners[0].y).collect();
    assert!(tops.len() == 8 && tops.is_sorted(), "{tops:?}");
}

#[test]
fn shapes_on_an_isometric_grid_stand_at_the_foot_of_a_tall_tile() {
    let tileset = r#"<tileset firstgid="5" tilewidth="64" tileheight="96"><grid orientation="isometric" width="64" height="32"/>
        <tile id="0"><objectgroup><object x="16" y="0" width="16" height="32"/></objectgroup></tile></tileset>"#;
    let level = load(&tmx("", &format!(r#"{tileset}<objectgroup><object gid="5" y="96"/></objectgroup>"#))).unwrap();
    let (world, placed) = place(&level, &solid("shapes"));
    assert_eq!(world.bounds(placed.bodies().next().unwrap()), Some(Rect::new(16.0, 72.0, 48.0, 24.0)));
}
