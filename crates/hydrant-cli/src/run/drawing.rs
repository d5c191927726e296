//! A picture of a scenario: the scene as it ends, where things began, and each actor's path.

use crate::svg::Picture;
use anyhow::Result;
use hydrant::{BodyId, Filter, Kind, Kinds, OneWays, Rect, Vector, World};
use hydrant_scenario::{Runner, Tick, Waypoint};
use std::collections::BTreeMap;

const PATH_COLOURS: [&str; 5] = ["#c2410c", "#1d4ed8", "#15803d", "#a21caf", "#0e7490"];
/// How far round the action to show, in sizes of the largest actor.
const SURROUNDINGS: f64 = 24.0;

pub struct Drawing {
    start: World,
    trails: BTreeMap<BodyId, Trail>,
}

struct Trail {
    /// The actor's centres, with a new stretch after each teleport.
    stretches: Vec<Vec<Vector>>,
    covered: Rect,
    size: f64,
}

impl Trail {
    fn new(bounds: Rect) -> Self {
        Self { stretches: vec![vec![bounds.center()]], covered: bounds, size: bounds.width.max(bounds.height) }
    }

    fn extend(&mut self, bounds: Rect, jumped: bool) {
        self.covered = self.covered.union(bounds);
        let next = bounds.center();
        let Some(points) = self.stretches.last_mut().filter(|_| !jumped) else {
            return self.stretches.push(vec![next]);
        };
        // A straight run needs only its ends.
        if let [.., a, b] = points[..] {
            let (before, after) = (b - a, next - b);
            if before.x * after.y == before.y * after.x && before.dot(after) >= 0.0 {
                points.pop();
            }
        }
        points.push(next);
    }
}

fn is_actor(world: &World, body: BodyId) -> bool {
    world.info(body).is_some_and(|info| info.kind == Kind::Actor)
}

impl Drawing {
    pub fn new(world: &World) -> Self {
        let actors = world.bodies().filter(|&id| is_actor(world, id));
        let trails = actors.filter_map(|id| Some((id, Trail::new(world.bounds(id)?)))).collect();
        Self { start: world.clone(), trails }
    }

    /// Notes where the actors went in a tick.
    pub fn follow(&mut self, tick: &Tick, world: &World) {
        for &Waypoint { body, bounds, jumped, .. } in &tick.waypoints {
            if let Some(trail) = self.trails.get_mut(&body) {
                trail.extend(bounds, jumped);
            } else if is_actor(world, body) {
                self.trails.insert(body, Trail::new(bounds));
            }
        }
    }

    pub fn picture(&self, runner: &Runner) -> Result<Picture> {
        let (stage, end) = (runner.stage(), runner.world());
        let view = self.view(end);
        let mut picture = Picture::new(view, end.is_y_up(), &runner.scenario().about);
        let everything = Filter::new().kinds(Kinds::ALL).one_ways(OneWays::Solid);
        let name = |id| stage.name(id).unwrap_or_default();
        for outline in end.outlines(picture.view(), everything)? {
            picture.outline(&outline, name(outline.part.body));
        }
        for outline in self.start.outlines(picture.view(), everything)? {
            if self.start.bounds(outline.part.body) != end.bounds(outline.part.body) {
                picture.ghost(&outline, &format!("{} at the start", name(outline.part.body)));
            }
        }
        for ((&id, trail), colour) in self.trails.iter().zip(PATH_COLOURS.into_iter().cycle()) {
            for points in &trail.stretches {
                picture.path(points, colour, &format!("path of {}", name(id)));
                points.last().into_iter().for_each(|&point| picture.mark(point, colour));
            }
        }
        for (name, id, bounds) in stage.named().filter_map(|(name, id)| Some((name, id, end.bounds(id)?))) {
            // An actor's name goes over its head, and that of what it stands on across the middle.
            let top = if end.is_y_up() { bounds.max().y } else { bounds.y };
            let y = if is_actor(end, id) { top } else { bounds.center().y };
            picture.label(Vector::new(bounds.center().x, y), name);
        }
        Ok(picture)
    }

    /// The whole scene, less any of it that is so far from the action that it would shrink the actors to specks.
    fn view(&self, end: &World) -> Rect {
        let action = self.trails.values().map(|trail| trail.covered).reduce(Rect::union);
        let bodies = [&self.start, end].into_iter().flat_map(|world| world.bodies().filter_map(|id| world.bounds(id)));
        let scene = bodies.chain(action).reduce(Rect::union).unwrap_or_default();
        let Some(action) = action else { return scene };
        let near = action.grown(SURROUNDINGS * self.trails.values().map(|trail| trail.size).fold(0.0, f64::max));
        let (x, y) = (scene.x.max(near.x), scene.y.max(near.y));
        Rect::new(x, y, scene.max().x.min(near.max().x) - x, scene.max().y.min(near.max().y) - y)
    }
}
