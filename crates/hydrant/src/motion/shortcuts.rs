//! The two moves that need no rule, whatever the shape and the options: nothing is near the way, or nothing but the one
//! floor underfoot. Each gives what the slide loop would, from the pieces as they are stored.

use super::options::Response;
use super::outcome::{Contact, Effect, Moved, Touching};
use super::rules::one_way;
use super::scope::{Role, Scope};
use super::tolerances::{PAST_TOUCH, TOUCH, far_from_ends};
use crate::geometry::{Convex, Face, Region, sole_face_under, with_obstacle};
use crate::lattice::{Bounds, Point};
use crate::store::{Gait, Kind, Piece};

/// An attempt at a shortcut.
pub struct Shortcut<'s, 'a> {
    scope: &'s Scope<'a>,
    /// Given if the mover follows the ground.
    walker: Option<&'a Gait>,
    request: Point,
    moved: &'s mut Moved,
    is_open: bool,
    /// Where it leads.
    pub by: Point,
    pub is_sensor_near: bool,
}

impl<'s, 'a> Shortcut<'s, 'a> {
    #[inline(always)]
    pub fn new(scope: &'s Scope<'a>, walker: Option<&'a Gait>, request: Point, moved: &'s mut Moved) -> Self {
        Self { scope, walker, request, moved, is_open: true, by: request, is_sensor_near: false }
    }

    /// Tells whether there is one. Then the contact and the touches are filled in; otherwise they are in any state.
    /// `bodies` are those near the move, or near a slope of up to 45 degrees.
    #[inline(always)]
    pub fn take(&mut self, bodies: &[u32]) -> bool {
        let (scope, straight) = (self.scope, Bounds::between(Point::ZERO, self.request));
        let region = within_touch(&scope.mover, straight);
        for &slot in bodies {
            scope
                .view
                .store
                .runs(slot, Point::ZERO, &region, scope.one_ways.polygons(), &mut |piece| self.consider(piece));
            if !self.is_open {
                return false;
            }
        }
        straight.encloses(Bounds::point(self.by)) || self.is_slope_open(bodies)
    }

    #[inline(always)]
    fn consider(&mut self, piece: &Piece) {
        self.is_sensor_near |= piece.kind == Kind::Sensor;
        if self.is_open && self.scope.may_meet(piece) {
            self.is_open = match self.walker {
                Some(gait) => !self.moved.touching.floor && self.walk_on(piece, gait).is_some(),
                None => passes_clear_of(&self.scope.mover, &piece.convex, self.request),
            };
        }
    }

    /// Walks on `piece`, if that is a floor that the mover stays on, far from its ends.
    #[inline(always)]
    fn walk_on(&mut self, piece: &Piece, gait: &Gait) -> Option<()> {
        let Self { scope, request, .. } = *self;
        if gait.up.is_slanted() {
            return None;
        }
        let level = gait.across() * gait.across().of(request);
        let (normal, end) = sole_face_under(
            &scope.mover,
            &piece.convex,
            TOUCH,
            gait.up,
            #[inline(always)]
            |face: &Face| {
                let is_level = face.normal == gait.up.vector();
                if !(is_level || gait.is_floor(face.normal)) {
                    return None;
                }
                let end = if is_level || level == Point::ZERO { level } else { face.rest_on(level, gait.up.axis()) };
                let far = far_from_ends(scope.mover.bounds);
                (face.margin(Point::ZERO) >= far && face.margin(end) >= far).then_some((face.normal, end))
            },
        )?;
        let is_firm = piece.kind != Kind::Actor || !scope.view.store.record(piece.source.slot).is_pushable();
        let response = scope.sole_response_to(piece).filter(|&response| response == Response::Slide && is_firm)?;
        match scope.role_of(piece, response)? {
            Role::Solid => {}
            Role::OneWay { open } if one_way::is_open_face(&piece.convex, open, normal, Some(gait)) => {}
            _ => return None,
        }
        if normal.dot(request) != 0 {
            let contact = Contact::of_touch(scope.view.store, &scope.mover, piece, normal, 0.0);
            self.moved.contacts.push(Contact { effect: Effect::Cancel(gait.up), ..contact });
        }
        self.moved.touching = Touching { floor: true, ..Touching::toward(-normal, scope.view.store.y_up) };
        self.by = end;
        Some(())
    }

    /// For a walk that a slope takes out of the request's bounds: whether the floor is still all that is near.
    #[inline(never)]
    fn is_slope_open(&mut self, bodies: &[u32]) -> bool {
        let scope = self.scope;
        let region = within_touch(&scope.mover, Bounds::between(Point::ZERO, self.by));
        let mut count = 0;
        for &slot in bodies {
            scope.view.store.runs(slot, Point::ZERO, &region, scope.one_ways.polygons(), &mut |piece| {
                self.is_sensor_near |= piece.kind == Kind::Sensor;
                count += usize::from(scope.may_meet(piece));
            });
        }
        // A steeper slope leads beyond the bodies that were found.
        count == 1 && self.walker.is_some_and(|gait| self.by.longest() <= gait.across().of(self.request).abs())
    }
}

#[inline(always)]
fn within_touch(mover: &Convex, displacements: Bounds) -> Region {
    Region::from(mover.bounds.plus(displacements).grown(TOUCH)).rounded_like(mover)
}

/// The bounds of round shapes may meet where the shapes do not.
#[inline(always)]
fn passes_clear_of(mover: &Convex, other: &Convex, request: Point) -> bool {
    #[inline(never)]
    fn sweep(mover: &Convex, other: &Convex, request: Point) -> bool {
        let grown = Convex { bounds: other.bounds.grown(PAST_TOUCH), radius: other.radius + PAST_TOUCH, hull: None };
        with_obstacle(mover, &grown, Bounds::point(Point::ZERO), |obstacle| {
            !obstacle.contains(Point::ZERO) && obstacle.entry(Point::ZERO, request).is_none()
        })
    }
    mover.radius + other.radius > 0 && mover.hull.is_none() && other.hull.is_none() && sweep(mover, other, request)
}
