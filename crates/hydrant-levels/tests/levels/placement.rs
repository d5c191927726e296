//! Colliders and art against a picture that Tiled drew. See the README beside the fixtures.

use hydrant::{Vector, World};
use hydrant_levels::{ErrorKind, Level, Placement, Sprite};

use crate::support::*;

struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 4]>,
}

const TILE_COLOR: [u8; 4] = [40, 40, 40, 255];

impl Picture {
    fn open(path: impl AsRef<std::path::Path>) -> Self {
        let bytes = std::fs::read(path).unwrap();
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        assert_eq!(frame.color_type, png::ColorType::Rgba);
        Self { width: frame.width as usize, height: frame.height as usize, pixels: bytes.as_chunks().0.to_vec() }
    }

    /// The middle and colour of every other pixel that is clear of all edges.
    fn plain_pixels(&self) -> Vec<(Vector, [u8; 4])> {
        let places = (2..self.height - 2).step_by(2).flat_map(|y| (2..self.width - 2).step_by(2).map(move |x| (x, y)));
        let at = |x, y| self.pixels[y * self.width + x];
        let plain = places.filter(|&(x, y)| (0..25).all(|n| at(x + n % 5 - 2, y + n / 5 - 2) == at(x, y)));
        plain.map(|(x, y)| (Vector::new(x as f64 + 0.5, y as f64 + 0.5), at(x, y))).collect()
    }
}

const OTHER_LAYOUTS: [&str; 5] =
    ["isometric", "staggered-rows", "staggered-columns", "hexagonal-rows", "hexagonal-columns"];

fn drawn_by_tiled(picture: &str) -> Vec<(Vector, [u8; 4])> {
    let mut pixels = Picture::open(fixture_path(&format!("placement/{picture}.png"))).plain_pixels();
    // Shapes are filled with a see-through grey. The opaque grey is the dot that marks a polygon's first point.
    pixels.retain(|(_, color)| color[3] < 255 || *color == TILE_COLOR);
    assert!(pixels.iter().filter(|(_, color)| color[3] > 0).count() > 2000);
    pixels
}

#[test]
fn colliders_lie_where_tiled_draws_them() {
    let pixels = drawn_by_tiled("drawn-by-tiled");
    let moved = Placement::new().at([-300.0, 1e6]).scale(1.0 / 32.0);
    for (file, mut world, placement) in [
        ("map.tmx", World::new(), Placement::new()),
        ("map.tmj", World::new(), moved),
        ("map.tmx", World::y_up(), Placement::new()),
        ("map.tmx", World::y_up(), moved),
    ] {
        let level = fixture(&format!("placement/{file}"));
        let placed = level.insert_with(&mut world, &solid("layer=All"), placement).unwrap();
        assert_eq!(placed.warnings(), []);
        for &(point, color) in &pixels {
            let is_solid = symbol_at(&world, placed.point(point).into()) == '#';
            assert_eq!(is_solid, color[3] > 0, "{file} at {point:?}, {placement:?}, y up: {}", world.is_y_up());
        }
    }
}

#[test]
fn diamonds_and_hexagons_lie_where_tiled_draws_them() {
    for name in OTHER_LAYOUTS {
        let (level, pixels) = (fixture(&format!("placement/{name}.tmx")), drawn_by_tiled(name));
        for (mut world, placement) in [(World::new(), Placement::new()), (World::y_up(), Placement::new().scale(0.3))] {
            let placed = level.insert_with(&mut world, &solid("layer=All"), placement).unwrap();
            for &(point, color) in &pixels {
                let is_solid = symbol_at(&world, placed.point(point).into()) == '#';
                assert_eq!(is_solid, color[3] > 0, "{name} at {point:?}, y up: {}", world.is_y_up());
            }
        }
        // The picture is larger than the map by the layers' offsets.
        let picture = Picture::open(fixture_path(&format!("placement/{name}.png")));
        assert_eq!(
            level.bounds().max(),
            Vector::new(picture.width as f64 - 7.0, picture.height as f64 - 7.0),
            "{name}"
        );
    }
}

#[test]
fn art_lies_where_tiled_draws_it() {
    compare_art("map", "drawn-by-tiled");
    OTHER_LAYOUTS.into_iter().for_each(|name| compare_art(name, name));
}

fn compare_art(map: &str, picture: &str) {
    let level = fixture(&format!("placement/{map}.tmx"));
    let images: Vec<Picture> = level.images().iter().map(|image| Picture::open(&image.path)).collect();
    let paints = |sprite: &Sprite, point: Vector| {
        let [corner, right, _, down] = sprite.corners;
        let along = |edge: Vector| (point - corner).dot(edge) / edge.dot(edge);
        let (u, v, source) = (along(right - corner), along(down - corner), sprite.source);
        let (image, x, y) = (&images[sprite.image], source.x + u * source.width, source.y + v * source.height);
        (0.0..1.0).contains(&u) && (0.0..1.0).contains(&v) && image.pixels[y as usize * image.width + x as usize][3] > 0
    };
    for (point, color) in drawn_by_tiled(picture).into_iter().step_by(7) {
        let sprites = level.sprites(hydrant::Rect::new(point.x, point.y, 0.1, 0.1));
        assert_eq!(sprites.iter().any(|sprite| paints(sprite, point)), color == TILE_COLOR, "{map} at {point:?}");
    }
}

#[test]
fn a_y_up_world_negates_y_and_keeps_one_way_tops_on_top() {
    let (level, mut world) = (fixture("yard.tmx"), World::y_up());
    let placed = level.insert_into(&mut world, &level.conventions()).unwrap();
    assert_eq!(placed.rect(level.bounds()), hydrant::Rect::new(0.0, -128.0, 192.0, 128.0));
    let dog = world.insert(hydrant::Body::actor(hydrant::Rect::new(80.0, -80.0, 10.0, 10.0))).unwrap();
    assert_eq!(world.move_by(dog, [0.0, 60.0]).unwrap().position.y, -20.0);
    assert_eq!(world.move_by(dog, [0.0, -60.0]).unwrap().position.y, -48.0);
}

#[test]
fn a_tileset_can_scale_its_tiles_to_the_grid() {
    let bounds = |attributes: &str| {
        let tileset = format!(r#"<tileset firstgid="9" tilewidth="64" tileheight="32" {attributes}/>"#);
        let (world, _) = place(&load(&tmx("", &(tileset + &row(r#"name="A""#, "9")))).unwrap(), &solid("layer=A"));
        let everywhere = hydrant::Rect::new(-99.0, -99.0, 200.0, 200.0);
        let points = world.outlines(everywhere, hydrant::Filter::new()).unwrap().remove(0).points;
        let range =
            |axis: fn(&Vector) -> f64| points.iter().map(axis).fold([99.0, -99.0], |[a, b], v| [v.min(a), v.max(b)]);
        [range(|point| point.x), range(|point| point.y)]
    };
    assert_eq!(bounds(""), [[0.0, 64.0], [-16.0, 16.0]]);
    assert_eq!(bounds(r#"tilerendersize="grid""#), [[0.0, 16.0], [0.0, 16.0]]);
    assert_eq!(bounds(r#"tilerendersize="grid" fillmode="preserve-aspect-fit""#), [[0.0, 16.0], [4.0, 12.0]]);
}

#[test]
fn a_failed_insertion_leaves_the_world_as_it_was() {
    let far = row(r#"name="A" offsetx="1e14""#, "1");
    let level: Level = load(&tmx("", &(row(r#"name="A""#, "1") + &far))).unwrap();
    let mut world = World::new();
    let error = level.insert_into(&mut world, &solid("layer=A")).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
    for scale in [0.0, -1.0, f64::NAN] {
        let error = level.insert_with(&mut world, &solid("layer=A"), Placement::new().scale(scale)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Argument);
    }
    let body = || hydrant::Body::solid(hydrant::Rect::new(0.0, 0.0, 1.0, 1.0));
    assert!(world.is_empty());
    assert_eq!(world.insert(body()), World::new().insert(body()));
}
