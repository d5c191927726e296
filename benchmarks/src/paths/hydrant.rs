//! Hydrant's pathfinder, through its ordinary public calls.

use super::course::{Change, Course, Level, Trip};
use super::{CHANGE, Costs, FIRST_QUERY, KNOWN_TRIP, MEMORY, NEW_TRIP, mean_time};
use crate::check::Faults;
use crate::engines::hydrant::{actor_shape, shape};
use crate::heap;
use crate::scene::TILE;
use hydrant::*;
use hydrant_paths::{Path, Pathfinder};

const CHANGES: usize = 20;

struct Walker {
    world: World,
    actor: BodyId,
    /// The grid, or else a door.
    changing: BodyId,
}

impl Walker {
    fn new(course: &Course) -> Self {
        let mut world = World::new();
        let changing = match &course.level {
            Level::Tiles { columns, is_full } => {
                let cells: Vec<u16> = is_full.iter().map(|&full| full.into()).collect();
                Body::solid(TileGrid::from_cells(*columns as u32, [TILE, TILE], cells))
            }
            Level::Solids(solids) => {
                solids.iter().for_each(|solid| _ = world.insert(Body::solid(shape(solid))).unwrap());
                Body::solid(Rect::new(0.0, 0.0, TILE, TILE)).origin(Origin::Center)
            }
        };
        let changing = world.insert(changing).unwrap();
        let actor = world.insert(Body::actor(actor_shape(course.actor, 1.0)).origin(Origin::Center)).unwrap();
        Self { world, actor, changing }
    }

    fn find(&mut self, paths: &mut Pathfinder, trip: &Trip) -> Path {
        self.world.teleport(self.actor, trip.from).unwrap();
        paths.find(&self.world, self.actor, trip.to).unwrap()
    }

    fn walks(&mut self, path: &Path) -> bool {
        path.points.iter().all(|&point| {
            let delta = point - self.world.position(self.actor).unwrap();
            self.world.move_by(self.actor, delta).unwrap().position == point
        })
    }

    fn change(&mut self, change: &Change) {
        match self.world.cell_at(self.changing, change.centre) {
            Some(cell) => self.world.set_tile(self.changing, cell, 1).unwrap(),
            None => self.world.teleport(self.changing, change.centre).unwrap(),
        }
    }
}

/// Also gives changes that lie beside the middle of a path, where they matter most.
pub fn check(course: &Course) -> (Faults, Vec<Change>) {
    let (mut walker, mut paths, mut changes) = (Walker::new(course), Pathfinder::new(), Vec::new());
    let (mut not_found, mut not_walked, mut too_long) = (0, 0, 0);
    for &trip in &course.trips {
        let path = walker.find(&mut paths, &trip);
        not_found += usize::from(!path.complete);
        not_walked += usize::from(!walker.walks(&path));
        too_long += usize::from(trip.published.is_some_and(|length| path.length > 1.01 * length));
        if changes.len() < CHANGES && path.length > 8.0 * TILE {
            let [a, b] = [path.points.len() / 2 - 1, path.points.len() / 2].map(|index| path.points[index]);
            let centre = <[f64; 2]>::from((a + b) / 2.0).map(|v| ((v / TILE).floor() + 0.5) * TILE);
            changes.push(Change { trip, centre });
        }
    }
    (vec![("not found", not_found), ("not walked", not_walked), ("over 1% too long", too_long)], changes)
}

pub fn costs(course: &Course, changes: &[Change]) -> Costs {
    let (mut walker, trips) = (Walker::new(course), &course.trips);
    let first = mean_time(trips.iter().take(5), |trip| walker.find(&mut Pathfinder::new(), trip));
    let ((mut paths, new), usage) = heap::measure(|| {
        let mut paths = Pathfinder::new();
        let new = mean_time(trips.iter(), |trip| walker.find(&mut paths, trip));
        (paths, new)
    });
    let known = mean_time(trips.iter(), |trip| walker.find(&mut paths, trip));
    let change = mean_time(changes.iter(), |change| {
        walker.change(change);
        walker.find(&mut paths, &change.trip)
    });
    vec![
        (FIRST_QUERY, first),
        (NEW_TRIP, new),
        (KNOWN_TRIP, known),
        (CHANGE, change),
        (MEMORY, usage.held as f64 / 1e3),
    ]
}
