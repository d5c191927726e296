//! The two moves that need no rule, whatever the shape and the options: nothing is near the way, or nothing but the one
//! floor underfoot. Each gives what the slide loop would, from the pieces as they are stored.

use super::options::Response;
use super::outcome::{Contact, Effect, Moved};
use super::rules::one_way;
use super::scope::{Role, Scope};
use super::tolerances::{PAST_TOUCH, TOUCH, far_from_ends};
use crate::geometry::{Convex, Face, Pair, Region, sole_face_under};
use crate::lattice::{Bounds, Point};
use crate::store::{Gait, Kind, Piece};

/// Where a shortcut leads.
pub struct Shortcut {
    pub by: Point,
    pub is_sensor_near: bool,
}

/// Fills in the contact and the touches, if there is a shortcut, and otherwise leaves `moved` in any state. `bodies` are
/// those near the move, or near a slope of up to 45 degrees. `walker` is given if the mover follows the ground.
#[inline(always)]
pub fn take(
    scope: &Scope,
    bodies: &[u32],
    request: Point,
    walker: Option<&Gait>,
    moved: &mut Moved,
) -> Option<Shortcut> {
    let mut shortcut = Shortcut { by: request, is_sensor_near: false };
    let straight = Bounds::between(Point::ZERO, request);
    if is_way_open(
        scope,
        bodies,
        straight,
        &mut shortcut.is_sensor_near,
        #[inline(always)]
        |piece| {
            let walk =
                walker.filter(|_| !moved.touching.floor).and_then(|gait| walk_on(scope, gait, piece, request, moved));
            shortcut.by = walk.unwrap_or(shortcut.by);
            walk.is_some() || walker.is_none() && passes_clear_of(&scope.mover, &piece.convex, request)
        },
    ) && (straight.encloses(Bounds::point(shortcut.by)) || is_slope_open(*scope, bodies, request, &mut shortcut))
    {
        Some(shortcut)
    } else {
        None
    }
}

/// Whether all that the mover may touch within these displacements `is_harmless`.
#[inline(always)]
fn is_way_open<'a>(
    scope: &Scope<'a>,
    bodies: &[u32],
    way: Bounds,
    is_sensor_near: &mut bool,
    mut is_harmless: impl FnMut(&Piece<'a>) -> bool,
) -> bool {
    let region = Region::from(scope.mover.bounds.plus(way).grown(TOUCH)).rounded_like(&scope.mover);
    let mut is_open = true;
    for &slot in bodies {
        scope.view.store.runs(
            slot,
            Point::ZERO,
            &region,
            scope.one_ways.polygons(),
            #[inline(always)]
            |piece| {
                *is_sensor_near |= piece.kind == Kind::Sensor;
                is_open = is_open && (!scope.may_meet(&piece) || is_harmless(&piece));
            },
        );
        if !is_open {
            break;
        }
    }
    is_open
}

/// For a walk that a slope takes out of the request's bounds: whether the floor is still all that is near.
#[inline(never)]
fn is_slope_open(scope: Scope, bodies: &[u32], request: Point, shortcut: &mut Shortcut) -> bool {
    let (way, mut count) = (Bounds::between(Point::ZERO, shortcut.by), 0);
    shortcut.by.longest() <= request.longest()
        && is_way_open(&scope, bodies, way, &mut shortcut.is_sensor_near, |_| {
            count += 1;
            count == 1
        })
}

/// The bounds of round shapes may meet where the shapes do not.
#[inline(always)]
fn passes_clear_of(mover: &Convex, other: &Convex, request: Point) -> bool {
    #[inline(never)]
    fn sweep(mover: Convex, other: Convex, request: Point) -> bool {
        let grown = Convex { bounds: other.bounds.grown(PAST_TOUCH), radius: other.radius + PAST_TOUCH, hull: None };
        let pair = Pair::new(&mover, &grown);
        !pair.obstacle().contains(Point::ZERO) && pair.obstacle().entry(Point::ZERO, request).is_none()
    }
    mover.radius + other.radius > 0 && mover.hull.is_none() && other.hull.is_none() && sweep(*mover, *other, request)
}

/// Where a walk on `piece` ends, if that is a floor that the mover stays on, far from its ends.
#[inline(always)]
fn walk_on(scope: &Scope, gait: &Gait, piece: &Piece, request: Point, moved: &mut Moved) -> Option<Point> {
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
    let holds =
        match scope.role_of(piece, scope.sole_response_to(piece).filter(|&response| response == Response::Slide)?)? {
            Role::OneWay { open } => one_way::is_open_face(&piece.convex, open, normal, Some(gait)),
            role => role == Role::Solid,
        };
    if !holds {
        return None;
    } else if normal.dot(request) != 0 {
        let contact = Contact::of_touch(scope.view.store, &scope.mover, piece, normal, 0.0);
        moved.contacts.push(Contact { effect: Effect::cancel(gait.up), ..contact });
    }
    moved.touching.floor = true;
    moved.touching.block(-normal, scope.view.store.y_up);
    Some(end)
}
