//! A picture of a scenario: the scene as it ends, where things began, and each actor's path.

use crate::svg::{Picture, grown, union};
use anyhow::Result;
use hydrant::{BodyId, Filter, Kind, Kinds, OneWays, Rect, Vector, World};
use hydrant_scenario::{Runner, Stage};
use std::collections::BTreeMap;

const PATH_COLOURS: [&str; 5] = ["#c2410c", "#1d4ed8", "#15803d", "#a21caf", "#0e7490"];
/// How far round the action to show, in sizes of the largest actor.
const SURROUNDINGS: f64 = 24.0;

pub struct Drawing {
    start: World,
    trails: BTreeMap<BodyId, Trail>,
}

struct Trail {
    /// The actor's centre after each tick, with straight stretches merged.
    points: Vec<Vector>,
    covered: Rect,
    size: f64,
}

impl Trail {
    fn extend(&mut self, bounds: Rect) {
        self.covered = union(self.covered, bounds);
        let next = bounds.center();
        if let [.., a, b] = self.points[..] {
            let (before, after) = (b - a, next - b);
            if before.x * after.y == before.y * after.x && before.dot(after) >= 0.0 {
                self.points.pop();
            }
        }
        self.points.push(next);
    }
}

impl Drawing {
    pub fn new(stage: &Stage) -> Self {
        let mut drawing = Self { start: stage.world().clone(), trails: BTreeMap::new() };
        drawing.follow(stage);
        drawing
    }

    /// Notes where the actors are now.
    pub fn follow(&mut self, stage: &Stage) {
        let world = stage.world();
        let actors = world.bodies().filter(|&id| world.info(id).is_some_and(|info| info.kind == Kind::Actor));
        for (id, bounds) in actors.filter_map(|id| Some((id, world.bounds(id)?))) {
            let new = || Trail { points: Vec::new(), covered: bounds, size: bounds.width.max(bounds.height) };
            self.trails.entry(id).or_insert_with(new).extend(bounds);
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
            picture.path(&trail.points, colour, &format!("path of {}", name(id)));
            trail.points.last().into_iter().for_each(|&point| picture.mark(point, colour));
        }
        for (name, bounds) in stage.named().filter_map(|(name, id)| Some((name, end.bounds(id)?))) {
            let top = if end.is_y_up() { bounds.max().y } else { bounds.y };
            picture.label(Vector::new(bounds.center().x, top), name);
        }
        Ok(picture)
    }

    /// The whole scene, less any of it that is so far from the action that it would shrink the actors to specks.
    fn view(&self, end: &World) -> Rect {
        let action = self.trails.values().map(|trail| trail.covered).reduce(union);
        let bodies = [&self.start, end].into_iter().flat_map(|world| world.bodies().filter_map(|id| world.bounds(id)));
        let scene = bodies.chain(action).reduce(union).unwrap_or_default();
        let Some(action) = action else { return scene };
        let near = grown(action, SURROUNDINGS * self.trails.values().map(|trail| trail.size).fold(0.0, f64::max));
        let (x, y) = (scene.x.max(near.x), scene.y.max(near.y));
        Rect::new(x, y, scene.max().x.min(near.max().x) - x, scene.max().y.min(near.max().y) - y)
    }
}
