//! Floor, wall and ceiling, from geometry.

use super::frame::{DOWN, UP};
use super::outcome::Touching;
use super::slide::{Slide, dedup_normals};
use super::surface::{PROBE, Surface, Surfaces};
use crate::lattice::Point;
use crate::store::Footing;

impl<'a> Slide<'_, 'a> {
    /// What a platformer actor stands on, in order of precedence.
    pub fn supports(&mut self, footing: Footing) -> Surfaces<'a> {
        let mut below = self.field.blockers(self.at, DOWN);
        let is_on_floor = below.iter().any(|surface| self.is_floor(surface));
        if self.gait().is_none() || footing == Footing::Rising || self.is_mere_lip(&below, DOWN) {
            below.clear();
        } else if is_on_floor {
            below.retain(|surface| self.is_floor(surface));
        } else if footing != Footing::Straddling && self.can_fall(&below) {
            below.clear();
        }
        below
    }

    fn can_fall(&mut self, below: &[Surface]) -> bool {
        self.rest = DOWN * PROBE;
        below.iter().any(|surface| {
            self.deflect(&surface.face).is_some_and(|leg| self.field.advance(self.at, leg.goal).end != self.at)
        })
    }

    pub fn touching(&mut self, footing: Footing) -> Touching {
        let mut touching = Touching::default();
        if !self.field.touches_anything(self.at) {
            return touching;
        }
        let (gait, mut ground) = (self.gait(), None);
        let sole_floor = self
            .field
            .sole_face(self.at)
            .map(|face| face.normal)
            .filter(|&normal| gait.is_some_and(|gait| gait.is_floor(normal)));
        if let Some(normal) = sole_floor {
            let on_floor = Touching::on_floor(self.field.frame, normal, self.field.scope.view.store.y_up);
            return Touching { floor: footing != Footing::Rising, ..on_floor };
        }
        self.is_straddling = footing == Footing::Straddling;
        for direction in [DOWN, UP, Point::new(-1, 0), Point::new(1, 0)] {
            if !self.field.may_be_blocked(self.at, direction) {
                continue;
            }
            let mut blockers = self.field.blockers(self.at, direction);
            dedup_normals(&mut blockers);
            if blockers.is_empty() || self.is_mere_lip(&blockers, direction) {
                continue;
            }
            *self.side(&mut touching, direction) = true;
            let Some(gait) = gait else {
                touching.wall = true;
                continue;
            };
            if direction == DOWN && footing != Footing::Rising {
                ground = self.ground(&blockers).copied();
                touching.floor = ground.is_some() || !self.can_fall(&blockers);
            } else if direction == UP {
                touching.ceiling = blockers.iter().any(|surface| gait.is_floor(-surface.face.normal));
            } else if let Some(wall) =
                blockers.iter().find(|surface| direction.y == 0 && gait.is_wall(surface.face.normal))
            {
                self.rest = direction * PROBE;
                touching.wall |= ground.is_none_or(|ground| self.step_up(wall, &ground, gait).is_none());
            }
        }
        touching
    }

    /// The flag for the side of the screen that lies in this direction of the mover's frame.
    fn side<'t>(&self, touching: &'t mut Touching, direction: Point) -> &'t mut bool {
        touching.toward(self.field.frame.world(direction), self.field.scope.view.store.y_up)
    }
}
