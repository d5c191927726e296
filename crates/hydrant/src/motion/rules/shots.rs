//! A shot never misses because its target moved first.
//!
//! A move that would stop at, bounce off or cross an actor meets it at once if that actor has walked into the mover, or if
//! the move starts inside it and goes deeper. So a shot still leaves its shooter freely. It is not caught from behind by an
//! actor that it outruns either, such as a shooter that runs after it: moving at once, the two would not have met.

use crate::lattice::{Bounds, Point};
use crate::motion::options::Response;
use crate::motion::outcome::Contact;
use crate::motion::scope::Role;
use crate::motion::slide::{Slide, Turn};
use crate::motion::sweep::Surface;
use crate::order::sort_by;
use alloc::vec::Vec;
use smallvec::SmallVec;

/// `own` is the mover's slot.
pub fn meet_overlapped_actors(slide: &mut Slide, own: u32, crossed: &mut Vec<Contact>) {
    slide.nearby.cover(Bounds::point(Point::ZERO));
    let nearby = &*slide.nearby;
    let mut met = SmallVec::<[Surface; 2]>::new();
    for (neighbour, actor) in nearby.numbered().filter(|(_, other)| other.role == Role::Overlapped) {
        let obstacle = nearby.whole_obstacle(actor);
        let approach = nearby.store().approach(actor.piece.source.slot, own);
        let has_walked_in = approach.is_some_and(|approach| approach.dot(slide.rest) <= approach.length_squared());
        if has_walked_in || obstacle.leads_deeper(Point::ZERO, slide.rest) {
            met.push(Surface::new(obstacle.shallowest_face(Point::ZERO), neighbour));
        }
    }
    // The hardest response goes first, since nothing else is met after a stop.
    let is_stop = |surface: &Surface| nearby[surface.neighbour].response == Response::Stop;
    sort_by(&mut met, |a, b| is_stop(b).cmp(&is_stop(a)));
    let mut is_stopped = false;
    for surface in &met {
        let actor = slide.nearby[surface.neighbour];
        if actor.response == Response::Cross {
            crossed.push(slide.nearby.contact(&actor.piece, surface.face.normal, Point::ZERO, 0.0));
        } else if !is_stopped {
            is_stopped = slide.stop_or_bounce(surface) == Some(Turn::Stop);
        }
    }
    if is_stopped {
        slide.rest = Point::ZERO;
    }
}
