//! Counts faults from recorded results. It shares no collision code with any engine.

use crate::scene::{Rect, Scene};
use crate::{Moved, Vec2};

/// Named counts, out of all the units of a run.
pub type Faults = Vec<(&'static str, usize)>;

pub const DEPTH: f64 = 0.01;
/// Room allowed for an engine's skin when asking whether a floor or wall is near.
pub const SKIN: f64 = 1.0;

pub struct Step {
    pub from: Vec2,
    pub delta: Vec2,
    pub moved: Moved,
}

/// `steps` holds every actor's move, tick after tick.
pub fn moves(scene: &Scene, steps: &[Step], round: bool) -> Faults {
    let [width, height] = scene.actor_size;
    let radius = if round { width / 2.0 } else { 0.0 };
    let body = |at: Vec2| Rect::new([at[0] + radius, at[1] + radius], [width - 2.0 * radius, height - 2.0 * radius]);
    let solids = Buckets::new(scene.solids.iter().copied());
    let solid_in = |min: Vec2, size: Vec2| solids.count_within(Rect::new(min, size), 0.0) > 0;
    let under_centre = |[x, y]: Vec2, reach: f64| solid_in([x + width / 2.0, y + height], [1e-6, reach]);
    let (mut overlaps, mut snags, mut floor_flags) = (0, 0, 0);
    for tick in steps.chunks(scene.actors.len()) {
        let others = scene.top_down.then(|| Buckets::new(tick.iter().map(|step| body(step.moved.position))));
        for &Step { from, delta, moved: Moved { position: to, on_floor } } in tick {
            let in_actor = others.as_ref().is_some_and(|o| o.count_within(body(to), 2.0 * radius - DEPTH) > 1);
            overlaps += usize::from(in_actor || solids.count_within(body(to), radius - DEPTH) > 0);
            if scene.top_down || delta[1] < 0.0 {
                continue;
            }
            // A snag: over 5% of a walk lost, with floor under both ends and no wall near.
            let goal = [from[0] + delta[0], from[1]];
            let flat = under_centre(from, SKIN) && under_centre(goal, SKIN);
            let wall = solid_in([goal[0] - SKIN, goal[1] + SKIN], [width + 2.0 * SKIN, height - 2.0 * SKIN]);
            snags += usize::from(flat && !wall && (to[0] - from[0]) / delta[0] < 0.95);
            // A false flag: set with nothing near the feet, or clear while resting on a floor.
            let near = solid_in([to[0] - SKIN, to[1] + height - radius], [width + 2.0 * SKIN, radius + SKIN]);
            floor_flags += usize::from(if on_floor { !near } else { under_centre(to, DEPTH) });
        }
    }
    let mut faults = vec![("overlaps", overlaps), ("snags", snags), ("false floor flags", floor_flags)];
    faults.truncate(if scene.top_down { 1 } else { 3 });
    faults.push(travelled(steps));
    faults
}

/// Not a fault, but it exposes an engine that is fast because its actors are stuck.
pub fn travelled(steps: &[Step]) -> (&'static str, usize) {
    let total = |length: fn(&Step) -> f64| steps.iter().map(length).sum::<f64>();
    let share = total(|s| (s.moved.position[0] - s.from[0]).abs()) / total(|s| s.delta[0].abs());
    ("% of x travelled", (share * 100.0).round() as usize)
}

/// Counts rays whose length is off by more than `DEPTH`.
pub fn rays(scene: &Scene, rays: &[(Vec2, Vec2)], hits: &[Option<f64>]) -> Faults {
    let solids = Buckets::new(scene.solids.iter().copied());
    let wrong = rays.iter().zip(hits).filter(|&(&(origin, delta), hit)| {
        let ends = |pick: fn(f64, f64) -> f64| [0, 1].map(|a| pick(origin[a], origin[a] + delta[a]));
        let entry = |solid: &Rect| {
            let [x, y] = [0, 1].map(|a| [solid.min[a], solid.max[a]].map(|edge| (edge - origin[a]) / delta[a]));
            let (enter, exit) = (x[0].min(x[1]).max(y[0].min(y[1])), x[0].max(x[1]).min(y[0].max(y[1])));
            (0.0..=exit).contains(&enter).then_some(enter)
        };
        let near = Buckets::cells(Rect { min: ends(f64::min), max: ends(f64::max) }, 0.0).flat_map(|c| &solids.0[c]);
        (near.filter_map(entry).fold(1.0, f64::min) - hit.unwrap_or(1.0)).abs() * delta[0].hypot(delta[1]) > DEPTH
    });
    vec![("wrong hits", wrong.count())]
}

struct Buckets(Vec<Vec<Rect>>);

impl Buckets {
    fn new(rects: impl Iterator<Item = Rect>) -> Self {
        let mut cells = vec![Vec::new(); 64 * 64];
        rects.for_each(|rect| Self::cells(rect, 0.0).for_each(|cell| cells[cell].push(rect)));
        Self(cells)
    }

    fn cells(rect: Rect, margin: f64) -> impl Iterator<Item = usize> {
        let cell = |v: f64| ((v / 64.0) as usize).min(63);
        let span = move |a: usize| cell(rect.min[a] - margin)..=cell(rect.max[a] + margin);
        span(1).flat_map(move |y| span(0).map(move |x| y * 64 + x))
    }

    /// How many rectangles lie at a signed distance under `limit` from `rect`.
    fn count_within(&self, rect: Rect, limit: f64) -> usize {
        let distance = |[x, y]: Vec2| if x > 0.0 && y > 0.0 { x.hypot(y) } else { x.max(y) };
        let near = Self::cells(rect, limit.max(0.0)).flat_map(|cell| &self.0[cell]);
        let mut found: Vec<_> = near.filter(|other| distance(rect.gaps(other)) < limit).map(|o| o.min).collect();
        found.dedup();
        found.len()
    }
}
