//! The public face: it checks input, keeps a map for each shape of actor, and keeps those true.

use crate::geometry::{FURTHEST, Footprint, STEPS_PER_UNIT, to_steps, to_units, unit};
use crate::map::{Graph, Places, Scene};
use crate::path::{Path, PathOptions};
use crate::search::{Flows, Query, Router};
use alloc::{vec, vec::Vec};
use core::fmt;
use hydrant::{BodyId, Error, Filter, IntoVector, Kind, Kinds, Result, Vector, Watcher, World};

/// Past this many shapes and masks of actor, the map that was used longest ago is forgotten.
const MOST_MAPS: usize = 64;
/// A map with more lookouts than this is started afresh, so that a crowd that roams for ever needs only so much memory.
const MOST_LOOKOUTS: usize = 1 << 17;

/// Finds the way round whatever blocks an actor.
///
/// There is nothing to bake, and each call sees the world as it is then. It remembers what it has learnt only to be quick:
/// no answer depends on what was asked before, so a game need not save it or roll it back. Keep one for each world.
#[derive(Default)]
pub struct Pathfinder {
    watcher: Watcher,
    /// The latest used is last.
    maps: Vec<Map>,
    router: Router,
    /// Of the actor that is being asked about.
    traits: Traits,
}

/// All that decides where an actor can go.
#[derive(Debug, Clone, PartialEq, Default)]
struct Traits {
    mask: u32,
    radius: f64,
    core: Vec<Vector>,
}

impl Traits {
    fn footprint(&self) -> Footprint {
        let core = self.core.iter().map(|&point| to_steps(point)).collect();
        Footprint::new(core, libm::round(self.radius * STEPS_PER_UNIT))
    }
}

struct Map {
    traits: Traits,
    graph: Graph,
    flows: Flows,
}

impl Pathfinder {
    /// One that knows nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A path for an actor's origin to `goal`, within 1% of the shortest, round the solids in its mask.
    ///
    /// If there is no way there, the path ends at the nearest place that the actor can reach.
    #[inline]
    pub fn find<M>(&mut self, world: &World, actor: BodyId, goal: impl IntoVector<M>) -> Result<Path> {
        self.find_with(world, actor, goal, PathOptions::new())
    }

    /// As [`find`](Self::find), with options.
    #[inline]
    pub fn find_with<M>(
        &mut self,
        world: &World,
        actor: BodyId,
        goal: impl IntoVector<M>,
        options: PathOptions,
    ) -> Result<Path> {
        self.find_path(world, actor, goal.into_vector(), options)
    }

    /// The unit vector along which an actor should go to get to `goal`, or to the nearest place that it can reach. It is
    /// zero once the actor is there.
    ///
    /// Actors of one shape and mask with one goal share the work, so it is cheap to ask for each of a horde on every tick.
    ///
    /// ```
    /// # use hydrant::*;
    /// # use hydrant_paths::*;
    /// # let mut world = World::new();
    /// world.insert(Body::solid(Rect::new(40.0, -30.0, 20.0, 100.0)))?;
    /// let cat = world.insert(Body::actor(Circle::new(0.0, 0.0, 8.0)))?;
    /// let mut paths = Pathfinder::new();
    /// for _ in 0..100 {
    ///     let way = paths.toward(&world, cat, [100.0, 0.0])?;
    ///     world.move_by(cat, way * 2.0)?;
    /// }
    /// assert!(world.position(cat).unwrap().x > 97.0);
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    pub fn toward<M>(&mut self, world: &World, actor: BodyId, goal: impl IntoVector<M>) -> Result<Vector> {
        self.find_heading(world, actor, goal.into_vector())
    }

    fn find_path(&mut self, world: &World, actor: BodyId, goal: Vector, options: PathOptions) -> Result<Path> {
        let (position, goal) = (self.read(world, actor)?, check_goal(goal)?);
        let longest = check_length(options.max_length)? * STEPS_PER_UNIT;
        let scene = Scene { world, actor, filter: options.filter.unwrap_or(SOLIDS) };
        if (goal - position).length() <= longest && scene.is_way_clear(position, goal) {
            return Ok(path(if position == goal { vec![goal] } else { vec![position, goal] }, goal));
        }
        let mut filtered = options.filter.map(|_| Graph::new(self.traits.footprint(), scene.extent(false)));
        let graph = match &mut filtered {
            Some(graph) => graph,
            None => {
                let index = self.recall_map(&scene);
                &mut self.maps[index].graph
            }
        };
        let Some(start) = (if scene.is_free(position) { Some(position) } else { freed(graph, &scene, position) })
        else {
            return Ok(Path { complete: false, ..path(vec![position], goal) });
        };
        let mut points = self.router.route(graph, &scene, &Query { start, goal, preferred: start, longest });
        if (points[points.len() - 1] - goal).length() >= (start - goal).length() {
            points.truncate(1);
        }
        Ok(path(points, goal))
    }

    fn find_heading(&mut self, world: &World, actor: BodyId, goal: Vector) -> Result<Vector> {
        let (position, goal) = (self.read(world, actor)?, check_goal(goal)?);
        let scene = Scene { world, actor, filter: SOLIDS };
        let index = self.recall_map(&scene);
        let Map { graph, flows, .. } = &mut self.maps[index];
        if !graph.is_inside(&scene, position) {
            return Ok(flows.heading(graph, &scene, &mut self.router, position, goal));
        }
        let way_out = freed(graph, &scene, position).filter(|&free| free != position);
        Ok(way_out.map_or(Vector::ZERO, |free| unit(free - position)))
    }

    /// Reads an actor's traits, and gives its position.
    fn read(&mut self, world: &World, actor: BodyId) -> Result<Vector> {
        self.traits.radius = world.actor_outline(actor, &mut self.traits.core)?;
        let found = world.info(actor).filter(|info| info.kind == Kind::Actor).zip(world.position(actor));
        let (info, position) = found.ok_or(Error::StaleHandle { argument: "actor", body: actor })?;
        self.traits.mask = info.mask;
        Ok(to_steps(position))
    }

    /// The index of a true map for the traits that were read.
    fn recall_map(&mut self, scene: &Scene) -> usize {
        for change in self.watcher.changes(scene.world).iter().filter(|change| change.kinds.contains(Kind::Solid)) {
            for map in self.maps.iter_mut().filter(|map| map.traits.mask & change.layers != 0) {
                if map.graph.follow(Scene::bounds_of(change.bounds)) {
                    map.flows.forget();
                } else {
                    map.flows = Flows::default();
                }
            }
        }
        let is_usable = |map: &Map| map.traits == self.traits && map.flows.lookout_count() <= MOST_LOOKOUTS;
        if !self.maps.last().is_some_and(is_usable) {
            let known =
                self.maps.iter().rposition(|map| map.traits == self.traits).map(|index| self.maps.remove(index));
            let map = known.filter(is_usable).unwrap_or_else(|| Map {
                traits: self.traits.clone(),
                graph: Graph::new(self.traits.footprint(), scene.extent(true)),
                flows: Flows::default(),
            });
            if self.maps.len() == MOST_MAPS {
                self.maps.remove(0);
            }
            self.maps.push(map);
        }
        self.maps.len() - 1
    }
}

/// The copy knows nothing yet, and gives the same answers.
impl Clone for Pathfinder {
    fn clone(&self) -> Self {
        Self::new()
    }

    /// Keeps what it knows, so a game that is rolled back with `clone_from` stays quick.
    fn clone_from(&mut self, _: &Self) {}
}

impl fmt::Debug for Pathfinder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Pathfinder").finish_non_exhaustive()
    }
}

const SOLIDS: Filter = Filter::new().kinds(Kinds::SOLIDS);

/// Where a move puts an actor that is inside something or, if it is too deep for that, the nearest free place.
fn freed(graph: &mut Graph, scene: &Scene, position: Vector) -> Option<Vector> {
    Some(to_steps(scene.world.dry_run(scene.actor, Vector::ZERO).ok()?.position))
        .filter(|&place| scene.is_free(place))
        .or_else(|| Places::new(position, position).next(graph, scene, f64::INFINITY))
}

fn path(mut points: Vec<Vector>, goal: Vector) -> Path {
    let complete = points.last() == Some(&goal);
    let length = points.windows(2).map(|leg| (leg[1] - leg[0]).length()).fold(0.0, |sum, leg| sum + leg);
    points.iter_mut().for_each(|point| *point = to_units(*point));
    Path { points, length: length / STEPS_PER_UNIT, complete }
}

fn check_goal(goal: Vector) -> Result<Vector> {
    let max = FURTHEST / STEPS_PER_UNIT;
    for (value, argument) in [(goal.x, "goal.x"), (goal.y, "goal.y")] {
        if !value.is_finite() {
            return Err(Error::NotFinite { argument, value });
        } else if value.abs() > max {
            return Err(Error::OutOfRange { argument, value, min: -max, max });
        }
    }
    Ok(to_steps(goal))
}

fn check_length(value: f64) -> Result<f64> {
    let argument = "max_length";
    match value {
        0.0.. => Ok(value),
        ..0.0 => Err(Error::OutOfRange { argument, value, min: 0.0, max: f64::INFINITY }),
        _ => Err(Error::NotFinite { argument, value }),
    }
}
