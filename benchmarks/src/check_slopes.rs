//! Counts the faults of upright capsules on a line of ground. It shares no collision code with any engine.

use crate::check::{DEPTH, Faults, SKIN, Step, travelled};
use crate::scene::{Scene, TILE};
use crate::{Moved, Vec2};

pub fn moves(scene: &Scene, steps: &[Step]) -> Faults {
    let (mut overlaps, mut snags, mut hops, mut floor_flags) = (0, 0, 0, 0);
    for &Step { from, delta, moved: Moved { position: to, on_floor } } in steps {
        let (before, after) = (clearance(scene, from), clearance(scene, to));
        overlaps += usize::from(after < -DEPTH);
        if delta[1] < 0.0 {
            continue;
        }
        // Engines that project a walk onto a slope lose up to 41% of it by design, so only a greater loss is a snag.
        snags += usize::from((to[0] - from[0]) / delta[0] < 0.5);
        // A hop: walking off the ground with no jump.
        hops += usize::from(before < SKIN / 2.0 && after > SKIN);
        // A fall that happens to end a hair above the ground has not landed yet.
        let fell_freely = before > DEPTH && after > 0.0 && (to[1] - from[1] - delta[1]).abs() < 1e-4;
        floor_flags += usize::from(if on_floor { after > SKIN } else { after < DEPTH && !fell_freely });
    }
    let counts = [("overlaps", overlaps), ("snags", snags), ("hops", hops), ("false floor flags", floor_flags)];
    counts.into_iter().chain([travelled(steps)]).collect()
}

/// From the capsule in the box at `corner` to the ground, negative if it is in the ground. No slope is steep enough to
/// be nearer to any part of the capsule than to its lower round end.
fn clearance(scene: &Scene, corner: Vec2) -> f64 {
    let [width, height] = scene.actor_size;
    let radius = width / 2.0;
    let [x, y] = [corner[0] + radius, corner[1] + height - radius];
    let piece = (((x - scene.ground[0][0]) / TILE) as usize).clamp(1, scene.ground.len() - 3);
    let distance = scene.ground[piece - 1..piece + 3].windows(2).map(|edge| {
        let ([ax, ay], [bx, by]) = (edge[0], edge[1]);
        let along = (((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / (bx - ax).hypot(by - ay).powi(2)).clamp(0.0, 1.0);
        (x - ax - along * (bx - ax)).hypot(y - ay - along * (by - ay))
    });
    let ([ax, ay], [_, by]) = (scene.ground[piece], scene.ground[piece + 1]);
    let above = y < ay + (by - ay) * (x - ax) / TILE;
    distance.fold(f64::INFINITY, f64::min) * if above { 1.0 } else { -1.0 } - radius
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The faults of one walk of 2 to the right, on a slope that rises 3 in 4. A capsule's box rests on it at
    /// `y = -0.75 x - 30`: the centre of its foot is 6 / cos = 7.5 above the ground.
    fn faults_of(gap_before: f64, walked: f64, gap_after: f64, on_floor: bool) -> Vec<&'static str> {
        let ground = (-8..8).map(|i| [f64::from(i) * TILE, f64::from(i) * TILE * -0.75]).collect();
        let scene = Scene { ground, ..Scene::slopes() };
        let at = |x: f64, gap: f64| [x, -0.75 * x - 30.0 - gap];
        let step = Step {
            from: at(0.0, gap_before),
            delta: [2.0, 0.5],
            moved: Moved { position: at(walked, gap_after), on_floor },
        };
        moves(&scene, &[step]).into_iter().take(4).filter(|&(_, count)| count > 0).map(|(name, _)| name).collect()
    }

    #[test]
    fn each_fault_is_told_from_a_clean_walk() {
        assert!(faults_of(0.0, 2.0, 0.0, true).is_empty());
        assert_eq!(faults_of(0.0, 2.0, -0.05, true), ["overlaps"]);
        assert_eq!(faults_of(0.0, 2.0, -40.0, true), ["overlaps"]);
        assert_eq!(faults_of(0.0, 0.5, 0.0, true), ["snags"]);
        assert_eq!(faults_of(0.0, 2.0, 2.0, false), ["hops"]);
        assert_eq!(faults_of(0.0, 2.0, 0.0, false), ["false floor flags"]);
        assert!(faults_of(2.005, 2.0, 0.005, false).is_empty());
        assert_eq!(faults_of(1.0, 2.0, 0.005, false), ["false floor flags"]);
        assert_eq!(faults_of(5.0, 2.0, 4.0, true), ["false floor flags"]);
    }

    #[test]
    fn actors_start_free_on_slopes_of_up_to_40_degrees() {
        let scene = Scene::slopes();
        assert!(scene.actors.iter().all(|&corner| clearance(&scene, corner) > 0.0));
        let steepest = scene.pieces().map(|[a, b, ..]| (b[1] - a[1]).abs().atan2(TILE)).fold(0.0, f64::max);
        assert!((steepest.to_degrees() - 40.0).abs() < 1e-6);
    }
}
