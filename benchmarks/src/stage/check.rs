//! Counts the faults of boxes on a stage. It takes the scenery's outlines from Hydrant, and no collision code.

use super::{ACTOR_SIZE, Stage};
use crate::check::{DEPTH, Faults, SKIN, Step, travelled};
use crate::scene::{Rect, Scene};
use crate::{Moved, Vec2};
use hydrant::Filter;
use std::collections::HashMap;

pub fn moves(scene: &Scene, steps: &[Step]) -> Faults {
    let stage = scene.stage.as_ref().expect("the scene has a stage");
    let (pieces, [width, height]) = (Pieces::of(stage), ACTOR_SIZE);
    let (mut overlaps, mut falls, mut snags, mut floor_flags) = (0, 0, 0, 0);
    let (mut on_one_ways, mut on_slopes) = (0, 0);
    for (tick, steps) in steps.chunks(scene.actors.len()).enumerate() {
        let platforms: Vec<_> = stage.platforms.iter().map(|it| Piece::moved(it.start, it.offset(tick))).collect();
        for &Step { from, delta, moved: Moved { position: to, on_floor } } in steps {
            let within = |min: Vec2, size: Vec2| {
                let rect = Rect::new(min, size);
                pieces.near(to).iter().chain(&platforms).filter(move |piece| piece.depth(rect) > DEPTH)
            };
            let is_above = |piece: &Piece, at: Vec2| at[1] + height <= piece.bounds.min[1] + DEPTH;
            overlaps += usize::from(within(to, ACTOR_SIZE).any(|piece| !piece.is_one_way));
            if delta[1] < 0.0 {
                continue;
            }
            // A fall: into a one-way piece from straight above it.
            let was_over = |piece: &Piece| piece.bounds.gaps(&Rect::new(from, ACTOR_SIZE))[0] < -SKIN;
            falls += usize::from(within(to, ACTOR_SIZE).any(|it| it.is_one_way && was_over(it) && is_above(it, from)));
            // A snag: over 5% of a walk lost with no wall near. What a platform carries is not the walk's doing.
            let ahead = [from[0] + delta[0] - SKIN, from[1] - SKIN];
            let is_clear = within(ahead, [width + 2.0 * SKIN, height + SKIN]).all(|piece| piece.is_one_way);
            let is_carried = platforms.iter().any(|it| it.depth(Rect::new(from, ACTOR_SIZE)) > -SKIN);
            let is_level = (to[1] - from[1]).abs() < DEPTH;
            snags += usize::from(is_clear && is_level && !is_carried && (to[0] - from[0]) / delta[0] < 0.95);
            // A false flag: set with nothing near the feet, or clear while resting on a flat top.
            let underfoot = || within([to[0] - SKIN, to[1] + height - SKIN], [width + 2.0 * SKIN, 2.0 * SKIN]);
            let rests = within([to[0], to[1] + height], [width, 2.0 * DEPTH]).any(|it| it.is_box() && is_above(it, to));
            floor_flags += usize::from(if on_floor { underfoot().next().is_none() } else { rests });
            on_one_ways += usize::from(on_floor && underfoot().any(|piece| piece.is_one_way));
            on_slopes += usize::from(on_floor && underfoot().any(|piece| !piece.is_box()));
        }
    }
    let percent = |count: usize| (100.0 * count as f64 / steps.len() as f64).round() as usize;
    vec![
        ("overlaps", overlaps),
        ("falls through one-ways", falls),
        ("snags", snags),
        ("false floor flags", floor_flags),
        travelled(steps),
        ("% on one-ways", percent(on_one_ways)),
        ("% on slopes", percent(on_slopes)),
    ]
}

/// A convex polygon, in the driver's pixels.
#[derive(Clone)]
struct Piece {
    corners: Vec<Vec2>,
    bounds: Rect,
    is_one_way: bool,
}

impl Piece {
    fn new(corners: Vec<Vec2>, is_one_way: bool) -> Self {
        let [x, y] = [[1.0, 0.0], [0.0, 1.0]].map(|axis| shadow(&corners, axis));
        Self { corners, bounds: Rect { min: [x[0], y[0]], max: [x[1], y[1]] }, is_one_way }
    }

    fn moved(rect: Rect, [dx, dy]: Vec2) -> Self {
        Self::new(corners(rect).map(|[x, y]| [x + dx, y + dy]).to_vec(), false)
    }

    fn edges(&self) -> impl Iterator<Item = Vec2> {
        self.corners.iter().zip(self.corners.iter().cycle().skip(1)).map(|(a, b)| [b[0] - a[0], b[1] - a[1]])
    }

    fn is_box(&self) -> bool {
        self.edges().all(|[x, y]| x == 0.0 || y == 0.0)
    }

    /// The least overlap on any separating axis, negative if they are apart.
    fn depth(&self, rect: Rect) -> f64 {
        let [gap_x, gap_y] = self.bounds.gaps(&rect);
        let axial = -gap_x.max(gap_y);
        if axial < -SKIN {
            return axial;
        }
        let overlaps = self.edges().map(|[x, y]| {
            let normal = [y, -x].map(|v| v / x.hypot(y));
            let (own, other) = (shadow(&self.corners, normal), shadow(&corners(rect), normal));
            (own[1] - other[0]).min(other[1] - own[0])
        });
        overlaps.fold(axial, f64::min)
    }
}

fn corners(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, [max[0], min[1]], max, [min[0], max[1]]]
}

fn shadow(points: &[Vec2], axis: Vec2) -> [f64; 2] {
    let along = points.iter().map(|[x, y]| x * axis[0] + y * axis[1]);
    along.fold([f64::INFINITY, f64::NEG_INFINITY], |[low, high], v| [low.min(v), high.max(v)])
}

/// The solid pieces, each listed in every square from which a move could reach it.
struct Pieces(HashMap<[i64; 2], Vec<Piece>>);

impl Pieces {
    const SQUARE: f64 = 32.0;

    fn of(stage: &Stage) -> Self {
        let everywhere = hydrant::Rect::new(-1e9, -1e9, 2e9, 2e9);
        let mut squares = HashMap::<_, Vec<_>>::new();
        for outline in stage.scenery.outlines(everywhere, Filter::new()).expect("the region is valid") {
            let corners = outline.border().into_iter().map(|at| [at.x, at.y].map(|v| v / stage.scale)).collect();
            let piece = Piece::new(corners, outline.part.one_way.is_some());
            let (first, last) = (Self::square(piece.bounds.min), Self::square(piece.bounds.max));
            for square in (first[0] - 1..=last[0] + 1).flat_map(|x| (first[1] - 1..=last[1] + 1).map(move |y| [x, y])) {
                squares.entry(square).or_default().push(piece.clone());
            }
        }
        Self(squares)
    }

    fn square(at: Vec2) -> [i64; 2] {
        at.map(|v| (v / Self::SQUARE).floor() as i64)
    }

    fn near(&self, at: Vec2) -> &[Piece] {
        self.0.get(&Self::square(at)).map_or(&[], Vec::as_slice)
    }
}

#[test]
fn each_fault_is_told_from_a_clean_walk() {
    use hydrant::{Body, Shape, Side, World};

    let mut scenery = World::new();
    scenery.insert(Body::solid(hydrant::Rect::new(0.0, 14.0, 100.0, 16.0))).unwrap();
    scenery.insert(Body::solid(hydrant::Rect::new(200.0, 14.0, 100.0, 16.0)).one_way(Side::Top)).unwrap();
    scenery.insert(Body::solid(Shape::polygon([[400.0, 100.0], [500.0, 0.0], [500.0, 100.0]]))).unwrap();
    let scene = Stage { scenery, scale: 1.0, platforms: Vec::new() }.into_scene(vec![[0.0, 0.0]]);
    let faults_of = |from, position, on_floor| {
        let faults = moves(&scene, &[Step { from, delta: [2.0, 0.5], moved: Moved { position, on_floor } }]);
        faults.into_iter().take(4).filter(|&(_, count)| count > 0).map(|(name, _)| name).collect::<Vec<_>>()
    };
    assert!(faults_of([10.0, 0.0], [12.0, 0.0], true).is_empty());
    assert!(faults_of([438.0, 36.0], [440.0, 34.0], true).is_empty());
    assert_eq!(faults_of([438.0, 36.0], [440.0, 34.1], true), ["overlaps"]);
    assert_eq!(faults_of([210.0, 0.0], [212.0, 0.5], false), ["falls through one-ways"]);
    assert_eq!(faults_of([10.0, 0.0], [11.0, 0.0], true), ["snags"]);
    assert_eq!(faults_of([10.0, 0.0], [12.0, 0.0], false), ["false floor flags"]);
    assert_eq!(faults_of([10.0, -5.0], [12.0, -4.5], true), ["false floor flags"]);
}
