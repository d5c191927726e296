//! What any actor tries before it slides along a surface.

use super::{corner_assist, corner_correction, lips};
use crate::motion::slide::{Rules, Slide};
use crate::motion::sweep::Surface;

#[derive(Clone, Copy)]
pub struct Detours {
    /// Corner correction for a platformer actor, and corner assist for any other.
    pub corner_reach: i64,
}

impl Detours {
    pub const LIPS_ONLY: Self = Self { corner_reach: 0 };

    fn round_corner(self, slide: &mut Slide, blockers: &[Surface]) -> bool {
        match slide.style.gait() {
            Some(gait) => corner_correction::correct(slide, gait, blockers, self.corner_reach),
            None => blockers.iter().any(|wall| corner_assist::assist(slide, wall, self.corner_reach)),
        }
    }
}

impl Rules<'_> for Detours {
    /// A door's far jamb, met exactly, would pass for a lip of no height, so corners come first.
    #[inline]
    fn get_past(&mut self, slide: &mut Slide, blockers: &[Surface]) -> bool {
        self.corner_reach > 0 && self.round_corner(slide, blockers) || lips::step_over(slide, blockers)
    }

    /// A piece that stands a step proud of its neighbour is hidden like a seam, and shows only by closing a leg.
    fn get_past_closer(&mut self, slide: &mut Slide, closer: &Surface) -> bool {
        lips::step_over(slide, &[*closer])
    }
}
