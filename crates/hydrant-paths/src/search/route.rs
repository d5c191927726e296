//! One actor's path: to its goal, or else to the nearest place that it can reach.

use super::spread::{Finish, Progress, Spread};
use super::waypoints;
use crate::geometry::{Bounds, PUSH, rounded};
use crate::map::{Graph, Places, Scene};
use alloc::{vec, vec::Vec};
use hydrant::Vector;

/// Most searches are over in fewer steps than this, and need none from the other end.
const HEAD_START: usize = 256;
/// After that, the search from the other end takes one step for this many.
pub const PACE: usize = 8;
/// A round or slanted fit within rounding may be refused by the world. So many such ways are tried.
const MOST_ATTEMPTS: usize = 32;

#[derive(Debug, Clone, Copy)]
pub struct Query {
    /// A free place.
    pub start: Vector,
    pub goal: Vector,
    /// Of two ends that are as near to the goal, the one that is nearer to this is taken.
    pub preferred: Vector,
    pub longest: f64,
}

impl Query {
    /// No end that is this far from the goal is worth going to. The start may itself be the nearest place, or a push inside it.
    fn limit(&self) -> f64 {
        (self.goal - self.start).length() + 2.0 * PUSH
    }
}

/// Keeps the memory of its searches.
#[derive(Debug, Default)]
pub struct Router {
    pub forward: Spread,
    /// It only shows that a place is shut in, long before the forward search has been everywhere else.
    backward: Spread,
}

enum Outcome {
    Found(Finish),
    EndIsShutIn,
    StartIsShutIn,
}

impl Router {
    /// Points that the actor can walk, from the start on.
    pub fn route(&mut self, graph: &mut Graph, scene: &Scene, query: &Query) -> Vec<Vector> {
        let mut points = vec![query.start];
        for _ in 0..MOST_ATTEMPTS {
            let Some((end, finish)) = self.search(graph, scene, query) else { break };
            match waypoints::lay(scene, query.start, &self.forward.bends(graph, &finish), end) {
                Ok(laid) => {
                    points = laid;
                    break;
                }
                Err(ban) => self.forward.bans.push(ban),
            }
        }
        self.forward.bans.clear();
        shorten(scene, &mut points, query.longest);
        points
    }

    /// Where the path ends, and its last leg in the forward search.
    fn search(&mut self, graph: &mut Graph, scene: &Scene, query: &Query) -> Option<(Vector, Finish)> {
        let (mut places, limit) = (Places::new(query.goal, query.preferred), query.limit());
        let is_free = !graph.is_inside(scene, query.goal) && scene.is_free(query.goal);
        let mut end = if is_free { Some(query.goal) } else { places.next(graph, scene, limit) };
        let mut is_doubtful = false;
        self.backward.clear(true, f64::INFINITY);
        while let Some(place) = end {
            match self.race(graph, scene, query, place, is_doubtful) {
                Outcome::Found(finish) => return Some((place, finish)),
                Outcome::StartIsShutIn => return self.nearest_reached(graph, scene, query),
                Outcome::EndIsShutIn => is_doubtful = true,
            }
            end = places.next(graph, scene, limit);
        }
        None
    }

    /// Searches from both ends, so that failing costs as much as the smaller side. The end goes first if it is doubtful.
    fn race(&mut self, graph: &mut Graph, scene: &Scene, query: &Query, end: Vector, is_doubtful: bool) -> Outcome {
        let (Self { forward, backward }, start) = (self, query.start);
        forward.clear(false, query.longest);
        forward.origin = start;
        if let Some(finish) = forward.straight_to(graph, scene, end) {
            return Outcome::Found(finish);
        }
        let mut progress = None;
        let mut go_back = |graph: &mut Graph, steps: usize| {
            if progress.is_none() {
                backward.start(graph, scene, end, Some(start));
            }
            progress = Some(backward.advance(graph, scene, steps));
            progress == Some(Progress::Exhausted)
        };
        // A way that is only too long is straight, and no corner tells the backward search of it.
        let is_in_sight = query.longest.is_finite() && scene.is_way_clear(start, end);
        if is_doubtful && !is_in_sight && go_back(graph, HEAD_START) {
            return Outcome::EndIsShutIn;
        }
        forward.start(graph, scene, start, Some(end));
        let mut steps = HEAD_START;
        loop {
            match (forward.advance(graph, scene, steps), forward.finish) {
                (Progress::Arrived, Some(finish)) => return Outcome::Found(finish),
                (Progress::Exhausted, _) => return Outcome::StartIsShutIn,
                _ if !is_in_sight && go_back(graph, 1) => return Outcome::EndIsShutIn,
                _ => steps = PACE,
            }
        }
    }

    /// Once the forward search has been everywhere that it can.
    fn nearest_reached(&mut self, graph: &mut Graph, scene: &Scene, query: &Query) -> Option<(Vector, Finish)> {
        let mut places = Places::new(query.goal, query.preferred);
        if query.longest.is_finite() {
            places.area = Bounds::point(query.start).grown(query.longest);
            self.add_furthest_places(graph, query, &mut places);
        } else {
            places.area = self.forward.area?;
        }
        loop {
            let place = places.next(graph, scene, query.limit())?;
            if (place - query.start).length() > query.longest {
                continue;
            }
            let finish = self.forward.straight_to(graph, scene, place).or_else(|| {
                let view = graph.look_round(scene, place, None);
                self.forward.join(graph, scene, &view.links)
            });
            if let Some(finish) = finish {
                return Some((place, finish));
            }
        }
    }

    /// Adds where the length runs out: on the way from each corner toward the goal, and along each link.
    fn add_furthest_places(&self, graph: &Graph, query: &Query, places: &mut Places) {
        let (forward, longest) = (&self.forward, query.longest - PUSH);
        let mut add = |from: Vector, cost: f64, direction: Vector, length: f64| {
            if (0.0..length).contains(&(longest - cost)) {
                places.add(from + rounded(direction * (longest - cost)));
            }
        };
        let distance = (query.goal - query.start).length();
        add(query.start, 0.0, (query.goal - query.start) / distance, distance);
        forward.first_links.iter().for_each(|link| add(query.start, 0.0, link.tangent.direction, link.tangent.length));
        for (index, arrival) in (0..).zip(&forward.arrivals).filter(|(_, arrival)| !arrival.is_beaten) {
            let (corner, hand) = (&graph.corners()[arrival.turn], arrival.turn.hand());
            let toward_goal = forward.finish_toward(graph, index, query.goal).map(|(_, tangent)| tangent);
            for line in graph.view(arrival.turn).links.iter().map(|link| link.tangent).chain(toward_goal) {
                let turned = corner.angle(hand, line.direction) - arrival.angle;
                if turned >= 0.0 {
                    let cost = arrival.cost + corner.radius * turned;
                    add(corner.point(hand, line.direction), cost, line.direction, line.length);
                }
            }
        }
    }
}

/// Straight legs are a little longer than the arcs that were measured.
fn shorten(scene: &Scene, points: &mut Vec<Vector>, longest: f64) {
    let mut rest = longest;
    for index in 1..points.len() {
        let (from, leg) = (points[index - 1], points[index] - points[index - 1]);
        if leg.length() > rest + 0.5 {
            let end = from + rounded(leg * ((rest - 1.0) / leg.length()));
            points.truncate(index);
            points.extend(Some(end).filter(|&end| rest > 2.0 && scene.is_way_clear(from, end)));
            return;
        }
        rest -= leg.length();
    }
}
