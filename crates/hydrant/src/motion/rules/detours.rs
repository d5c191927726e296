//! What any actor tries before it slides along a surface.

use super::{corner_assist, corner_correction, gaps, ledge_assist, lips};
use crate::motion::slide::{Rules, Slide};
use crate::motion::sweep::Surface;
use crate::store::Settings;

#[derive(Clone, Copy)]
pub struct Detours {
    /// Corner assist, for a top-down actor.
    corner_assist: i64,
    is_assisted: bool,
    /// Corner assist does so too.
    enters_doors: bool,
}

impl Detours {
    pub const LIPS_ONLY: Self = Self { corner_assist: 0, is_assisted: false, enters_doors: false };

    /// For an actor's own move.
    #[inline]
    pub fn of(settings: &Settings) -> Self {
        let Settings { ref gait, corner_assist, .. } = *settings;
        let reach = gait.as_ref().map_or(corner_assist, |gait| gait.corner_correction | gait.ledge_assist);
        Self { corner_assist, is_assisted: reach > 0, enters_doors: gait.is_none() && reach == 0 }
    }

    fn round_corner(self, slide: &mut Slide, blockers: &[Surface]) -> bool {
        let Some(gait) = slide.style.gait() else {
            return blockers.iter().any(|wall| corner_assist::assist(slide, wall, self.corner_assist));
        };
        gait.corner_correction > 0 && corner_correction::correct(slide, gait, blockers, gait.corner_correction)
            || gait.ledge_assist > 0 && ledge_assist::assist(slide, gait, blockers)
    }
}

impl Rules<'_> for Detours {
    /// A door's far jamb, met exactly, would pass for a lip of no height, so corners come first.
    #[inline]
    fn get_past(&mut self, slide: &mut Slide, blockers: &[Surface]) -> bool {
        self.is_assisted && self.round_corner(slide, blockers)
            || self.enters_doors && blockers.iter().any(|wall| gaps::enter_door(slide, wall))
            || lips::step_over(slide, blockers)
    }

    /// A piece that stands a step proud of its neighbour is hidden like a seam, and shows only by closing a leg.
    fn get_past_closer(&mut self, slide: &mut Slide, closer: &Surface) -> bool {
        lips::step_over(slide, &[*closer]) || gaps::pass_round_jamb(slide, closer)
    }
}
