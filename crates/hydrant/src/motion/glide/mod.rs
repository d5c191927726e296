//! A second fast path, for a box, a circle or a capsule among any shapes. It settles a move that stays well clear of
//! everything but flat floors: the one that it starts on, and one that it lands on or walks onto.
//!
//! It gives the same answers as the slide loop, and leaves to that loop whatever comes near to being more.

mod glider;
mod new_floor;

use super::QuickMove;
use super::frame::Frame;
use super::outcome::{Contact, Effect, Touching};
use crate::geometry::{Convex, Face};
use crate::lattice::{Axis, Bounds, Point};
use crate::store::{Footing, Form, Kind, Nearby, Piece, Record, Store, class};
use arrayvec::ArrayVec;
use glider::{Glider, WELL_CLEAR, is_far_from_ends, is_well_on};

type Pieces<'a> = ArrayVec<Piece<'a>, 12>;

#[derive(Clone, Copy)]
struct Floor<'a> {
    piece: &'a Piece<'a>,
    face: Face,
}

struct Glide<'a> {
    store: &'a Store,
    slot: u32,
    record: &'a Record,
    shape: Convex<'a>,
    glider: Glider,
    delta: Point,
    /// The displacements whose surroundings have been gathered.
    covered: Bounds,
}

/// Gives the displacement and fills in what it meets, or gives `None` and leaves `quick` in any state.
#[inline(never)]
pub fn glide(store: &Store, slot: u32, delta: Point, quick: &mut QuickMove) -> Option<Point> {
    let (record, frame) = (store.record(slot), Frame { up: store.up(slot) });
    let shape = match record.form {
        Form::Box => Convex::boxed(record.bounds),
        Form::Round => Convex::round(record.bounds),
        _ => return None,
    };
    let (glider, request) =
        (Glider { core: shape.bounds.grown(-shape.radius), radius: shape.radius, frame }, frame.local(delta));
    let may_walk = record.facing.is_some() & (request.y <= 0);
    let climb = frame.up * if may_walk { request.x.abs() } else { 0 };
    let covered = Bounds::between(-climb, climb).union(Bounds::point(delta));
    let glide = Glide { store, slot, record, shape, glider, delta, covered };

    quick.forget_touches();
    quick.footing = if record.facing.is_some() & !may_walk { Footing::Rising } else { Footing::Plain };
    let mut pieces = Pieces::new();
    quick.is_watched = glide.gather(&mut pieces)? | record.leads();

    let (mut floor, mut goal) = (None, delta);
    for piece in &pieces {
        if let Some(face) =
            glider.face_under(&piece.convex).filter(|face| is_well_on(face, Point::ZERO) && glide.is_floor(piece, face))
        {
            goal = if may_walk {
                glide.walk(&face, Point::ZERO, delta)?
            } else {
                (face.gap(delta) > WELL_CLEAR as f64).then_some(delta)?
            };
            floor = Some(Floor { piece, face });
            break;
        }
    }
    let (walked, mut in_the_way) = (floor.filter(|_| may_walk), ArrayVec::<&Piece, 3>::new());
    for piece in &pieces {
        let is_clear = floor.is_some_and(|floor| core::ptr::eq(floor.piece, piece))
            || glider.is_well_clear(&piece.convex, goal, walked.is_some());
        if !is_clear {
            in_the_way.try_push(piece).ok()?;
        }
    }
    if let Some(floor) = &walked {
        glide.stand(floor, Point::ZERO, delta, 0.0, quick);
    }
    if in_the_way.is_empty() {
        walked.is_none_or(|floor| is_far_from_ends(&floor.face, goal)).then_some(goal)
    } else if may_walk && !quick.is_watched {
        glide.change_floor(walked, goal, &in_the_way, &pieces, quick)
    } else {
        None
    }
}

impl<'a> Glide<'a> {
    /// Lists what may block, and tells whether a sensor is near.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn gather(&self, pieces: &mut Pieces<'a>) -> Option<bool> {
        let (region, mask) = (self.shape.bounds.plus(self.covered).grown(WELL_CLEAR), self.record.mask);
        let (mut near, mut is_crowded, mut is_near_sensor) = (Nearby::of(self.slot), false, false);
        for &other in self.store.nearby(region, u64::from(mask) | class::SENSING, &mut near)? {
            if pieces.iter().any(|piece| piece.source.slot == other) {
                continue;
            }
            self.store.each_piece_at(
                other,
                region,
                #[inline(always)]
                |piece| {
                    if piece.kind == Kind::Sensor {
                        is_near_sensor = true;
                    } else if piece.layer & mask != 0
                        && !self.glider.stays_behind(&piece, self.covered, self.store.y_up)
                    {
                        is_crowded |= pieces.try_push(piece).is_err();
                    }
                },
            );
        }
        (!is_crowded).then_some(is_near_sensor)
    }

    /// Whether a face is a floor that follows no rules of its own, as that of a crate or a rope bridge does.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn is_floor(&self, piece: &Piece, face: &Face) -> bool {
        let Some(up) = self.record.facing else { return false };
        piece.kind == Kind::Solid
            && piece.convex.radius == 0
            && piece.one_way.is_none_or(|open| open == up && piece.convex.points.len() != 2)
            && self.store.settings(self.slot).gait.is_floor(self.glider.frame.local(face.normal))
    }

    /// Where the `rest` of the request leads along the line of a floor.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn walk(&self, floor: &Face, from: Point, rest: Point) -> Option<Point> {
        let upright = self.glider.frame.up.major_axis();
        let level = from + if upright == Axis::Y { Point::new(rest.x, 0) } else { Point::new(0, rest.y) };
        let goal = if level == from || floor.is_axial() { level } else { floor.rest_on(level, upright) };
        self.covered.encloses(Bounds::point(goal)).then_some(goal)
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn stand(&self, Floor { piece, face }: &Floor, at: Point, rest: Point, fraction: f64, quick: &mut QuickMove) {
        let (frame, shape) = (self.glider.frame, self.shape.shifted(at));
        if face.normal.dot(rest) != 0 {
            let point = (shape.bounds.min.real() + shape.contact_point(&piece.convex, face.normal)).to_units();
            let contact = Contact::new(self.store, piece, point, face.normal, fraction);
            quick.contacts.extend([Contact { effect: Effect::cancel(frame.up), ..contact }]);
        }
        quick.touching = Touching::on_floor(frame, frame.local(face.normal), self.store.y_up);
    }
}
