//! The `polyanya` crate. In tiles its actor is a point, which is its quickest, since a mesh loses a way of no width.

use super::course::{Change, Course, Level, Trip};
use super::{CHANGE, Costs, FIRST_QUERY, KNOWN_TRIP, MEMORY, NEW_TRIP, mean_time};
use crate::heap;
use crate::scene::{TILE, Vec2};
use polyanya::geo::{Area, Polygon, Rect, unary_union};
use polyanya::{Mesh, Triangulation};

/// A rebuild is slow, and costs the same for any change.
const MOST_CHANGES: usize = 2;

fn single(point: Vec2) -> (f32, f32) {
    (point[0] as f32, point[1] as f32)
}

/// Not timed.
fn outlines(course: &Course) -> Triangulation {
    match &course.level {
        Level::Tiles { columns, is_full } => {
            let mut runs: Vec<Polygon<f32>> = Vec::new();
            let mut cell = 0;
            // The border is full, so no open run goes on into the next row.
            for run in is_full.chunk_by(|a, b| a == b) {
                let [x, y] = [cell % columns, cell / columns].map(|index| index as f64 * TILE);
                let far = [x + run.len() as f64 * TILE, y + TILE];
                runs.extend((!run[0]).then(|| Rect::new(single([x, y]), single(far)).to_polygon()));
                cell += run.len();
            }
            let areas = unary_union(&runs).into_iter();
            let largest = areas.max_by(|a, b| a.unsigned_area().total_cmp(&b.unsigned_area()));
            Triangulation::from_geo_polygon(largest.expect("the map has an open cell"))
        }
        Level::Solids(solids) => {
            let mut all = Triangulation::from_geo_polygon(Rect::new((0.0, 0.0), single(course.size)).to_polygon());
            all.set_agent_radius(course.actor.half()[0] as f32);
            all.set_agent_radius_simplification(2.0);
            all.add_obstacles(solids.iter().map(|solid| solid.corners().into_iter().map(|it| single(it).into())));
            all
        }
    }
}

fn find(mesh: &Mesh, trip: &Trip) -> Option<polyanya::Path> {
    let place = |point: Vec2| polyanya::Coords::on_mesh(single(point).into());
    mesh.path(place(trip.from), place(trip.to))
}

/// Merged polygons make a query quicker and a build slower, so a mesh that has just been changed goes without.
pub fn costs(course: &Course, changes: &[Change]) -> Costs {
    let (outlines, trips) = (outlines(course), &course.trips);
    let first = mean_time(trips.iter().take(1), |trip| find(&outlines.as_navmesh(), trip));
    let (mesh, usage) = heap::measure(|| {
        let mut mesh = outlines.as_navmesh();
        while mesh.merge_polygons() {}
        mesh.bake();
        mesh
    });
    let query = mean_time(trips.iter(), |trip| find(&mesh, trip));
    let change = mean_time(changes.iter().take(MOST_CHANGES), |&Change { ref trip, centre: [x, y] }| {
        let (mut changed, half) = (outlines.clone(), TILE / 2.0);
        let corners = [[x - half, y - half], [x + half, y - half], [x + half, y + half], [x - half, y + half]];
        changed.add_obstacle(corners.map(|corner| single(corner).into()));
        find(&changed.as_navmesh(), trip)
    });
    vec![
        (FIRST_QUERY, first),
        (NEW_TRIP, query),
        (KNOWN_TRIP, query),
        (CHANGE, change),
        (MEMORY, usage.held as f64 / 1e3),
    ]
}
