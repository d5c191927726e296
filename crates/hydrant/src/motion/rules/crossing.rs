//! Listing what a move passed through with `Response::Cross`.

use crate::lattice::Point;
use crate::motion::outcome::Contact;
use crate::motion::scope::Role;
use crate::motion::slide::Slide;
use crate::motion::sweep;
use alloc::vec::Vec;

/// Adds what the path went through, and leaves the list in order, with each body or cell once.
pub fn add_crossed(slide: &mut Slide, crossed: &mut Vec<Contact>) {
    let start = (Point::ZERO, 0.0);
    let path = if slide.trail.path.is_empty() { &[start] } else { &slide.trail.path[..] };
    let (known_to_caller, (mut from, mut began)) = (slide.nearby.numbers(), start);
    for &(to, ended) in path {
        slide.nearby.release_all_but(&known_to_caller, None);
        let is_crossed = |role: Role| role == Role::Crossed;
        sweep::each_met(slide.nearby, [from, to - from], is_crossed, |nearby, neighbour, time, normal| {
            let at = from + (to - from).scaled(time);
            crossed.push(nearby.contact(&neighbour.piece, normal, at, began + (ended - began) * time));
        });
        (from, began) = (to, ended);
    }
    if crossed.len() > 1 {
        Contact::keep_first_of_each(crossed);
    }
}
