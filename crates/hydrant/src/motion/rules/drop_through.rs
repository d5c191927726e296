//! Dropping through the one-way surfaces that an actor stands on, and no others.

use crate::motion::slide::Slide;
use smallvec::SmallVec;

pub fn begin(slide: &mut Slide) {
    // One surface can hide another that is flush with it, so it looks until there are no more.
    loop {
        let below = slide.blockers(slide.at, -slide.nearby.up().vector());
        let one_ways = below.iter().map(|surface| &slide.nearby[surface.neighbour]).filter(|below| below.is_one_way());
        let pieces: SmallVec<[_; 4]> = one_ways.map(|below| below.piece.source).collect();
        if pieces.is_empty() {
            return;
        }
        slide.nearby.drop_through(&pieces);
    }
}
