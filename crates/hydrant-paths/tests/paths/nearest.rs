//! `World::nearest`, against a look at every shape.

use crate::oracle::hull;
use crate::scene::{Blob, Scene, seeds};
use hydrant::*;

fn distance(blob: &Blob, point: Vector) -> f64 {
    let corners = if blob.points.len() > 2 { hull(blob.points.clone()) } else { blob.points.clone() };
    let edges =
        || (0..corners.len()).map(|index| (corners[index], corners[(index + 1) % corners.len()] - corners[index]));
    if corners.len() > 2 && edges().all(|(from, edge)| edge.x * (point - from).y >= edge.y * (point - from).x) {
        return 0.0;
    }
    let to_edge = |(from, edge): (Vector, Vector)| {
        (from + edge * ((point - from).dot(edge) / edge.dot(edge).max(1e-30)).clamp(0.0, 1.0) - point).length()
    };
    (edges().map(to_edge).fold(f64::MAX, f64::min) - blob.radius).max(0.0)
}

#[test]
fn the_nearest_part_is_the_nearest() {
    for seed in seeds(200) {
        let mut scene = Scene::new(seed, true);
        for radius in [0.0, 3.3, 20.1, 500.1, f64::INFINITY] {
            let point = scene.point() * 1.5 + Vector::new(0.3, 0.1);
            let least = |point| scene.blobs.iter().map(|blob| distance(blob, point)).fold(f64::MAX, f64::min);
            let found = scene.world.nearest(point, radius, Filter::new().kinds(Kinds::SOLIDS)).unwrap();
            assert!(found.is_some() == (least(point) <= radius) || (least(point) - radius).abs() < 1e-4, "seed {seed}");
            let Some(found) = found else { continue };
            assert!((found.distance - least(point)).abs() < 1e-4 && least(found.point) < 1e-4, "seed {seed}");
            assert!(((found.point - point).length() - found.distance).abs() < 1e-4, "seed {seed}");
            let there = scene.world.in_shape(Circle::new(found.point.x, found.point.y, 0.001), Filter::new()).unwrap();
            assert!(there.contains(&found.part), "seed {seed}");
        }
    }
}
