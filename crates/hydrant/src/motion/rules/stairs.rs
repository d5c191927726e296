//! Whether the ground is a flight of steps. A round or pointed foot may never touch a narrow tread, so this is judged
//! by a speck, which does.

use super::lips;
use crate::geometry::Convex;
use crate::lattice::{Bounds, Direction, Point};
use crate::motion::deflect::Style;
use crate::motion::nearby::Nearby;
use crate::motion::options::Response;
use crate::motion::scope::{Role, Scope, Seeker};
use crate::motion::slide::{Closers, Rules, Slide, Turn};
use crate::motion::sweep::Surface;
use crate::motion::tolerances::{HEIGHT_SLACK, PAST_TOUCH, SHORTEST_LEG};
use crate::motion::trail::Trail;
use crate::store::{Gait, Piece};

/// How many treads a foot may span.
const MAX_TREADS: usize = 64;

/// A flight to look for, in the world.
#[derive(Clone, Copy)]
pub struct Flight {
    pub downhill: Direction,
    /// How far the foot of the flight lies along "up".
    pub bottom: i64,
    pub highest_step: i64,
}

/// Where the top of a piece stops being a floor, going `downhill`.
pub fn brink(piece: &Convex, gait: &Gait, downhill: Direction) -> Point {
    let steepest = gait.steepest_floor(downhill);
    piece.extreme(steepest)[0] + (steepest.unit() * piece.radius as f64).round()
}

/// Whether `top` has an open tread, from which the flight leads down.
pub fn leads_down_from<'a>(scope: Scope<'a>, gait: &'a Gait, top: &Convex, flight: Flight) -> bool {
    let (up, Flight { downhill, bottom, highest_step }) = (gait.up, flight);
    let origin = brink(top, gait, downhill);
    let mover = Convex::boxed(Bounds::point(origin).grown(PAST_TOUCH));
    // It slides on all that would stop the actor.
    let admits = |piece: &Piece| matches!(scope.role_of_single(piece), Some(Role::Solid | Role::OneWay { .. }));
    let seeker = Seeker::Query { admits: &admits, response: Response::Slide };
    let mut speck = Nearby::new(Scope { mover, seeker, ..scope }, Some(gait));
    let slack = HEIGHT_SLACK + up.slack() + gait.steepest_fall(SHORTEST_LEG + up.slack());
    if speck.first_solid_at(up * (PAST_TOUCH + slack)).is_some() {
        return false;
    }
    let mut edge = origin;
    for _ in 0..MAX_TREADS {
        let beyond = edge - origin + downhill * (SHORTEST_LEG + up.slack()) + up * (PAST_TOUCH + slack);
        if speck.first_solid_at(beyond).is_some() {
            return false;
        }
        let (_, tread) = fall(&mut speck, gait, beyond, highest_step + 2 * slack, i64::MIN);
        let Some(tread) = tread else { return false };
        edge = brink(&speck[tread.neighbour].piece.convex, gait, downhill);
        if up.of(edge) <= bottom + slack {
            return true;
        }
    }
    false
}

/// The height in the world of the point where the mover, when `at`, touches a surface.
pub fn height_on(nearby: &Nearby, at: Point, ground: &Surface) -> i64 {
    let mover = nearby.mover().shifted(at);
    let point = mover.contact_point(&nearby[ground.neighbour].piece.convex, ground.face.normal);
    nearby.up().of(mover.bounds.min + point.round())
}

/// Falls up to `depth`, sliding down whatever is steep. It ends early on a floor, or on the edge of a tread that is
/// lower than `treads_below`, and then gives that too.
pub fn fall<'a>(
    nearby: &mut Nearby<'a>,
    gait: &'a Gait,
    from: Point,
    depth: i64,
    treads_below: i64,
) -> (Point, Option<Surface>) {
    let mut trail = Trail::default();
    let mut slide = Slide::new(nearby, &mut trail, Style::of(Some(gait)), from, -gait.up * depth);
    let mut fall = Fall { gait, treads_below };
    slide.run(&mut fall);
    (slide.at, fall.landing(&mut slide))
}

struct Fall<'a> {
    gait: &'a Gait,
    treads_below: i64,
}

impl Fall<'_> {
    fn landing(&self, slide: &mut Slide) -> Option<Surface> {
        let (gait, at) = (self.gait, slide.at);
        let below = slide.blockers(at, -gait.up.vector());
        let is_low_edge = |surface: &&Surface| {
            let height = height_on(slide.nearby, at, surface);
            let edge = |downhill| gait.up.of(brink(&slide.nearby[surface.neighbour].piece.convex, gait, downhill));
            height < self.treads_below
                && gait.across().facing_like(surface.face.normal).is_some_and(|way| edge(way) <= height + HEIGHT_SLACK)
        };
        below.iter().find(|surface| gait.is_floor(surface.face.normal)).or(below.iter().find(is_low_edge)).copied()
    }
}

impl<'a> Rules<'a> for Fall<'a> {
    fn take_turn(&mut self, slide: &mut Slide<'_, 'a>) -> Option<Turn> {
        self.landing(slide).map(|_| Turn::Stop)
    }

    /// It keeps all of its depth, even on a face so nearly level that a real fall would be slowed.
    fn get_past(&mut self, slide: &mut Slide<'_, 'a>, blockers: &[Surface]) -> bool {
        lips::step_over(slide, blockers)
            || blockers.iter().any(|surface| {
                let leg = slide.course().keep_to_end(&surface.face, self.gait.up, slide.lip());
                leg.is_some_and(|leg| slide.try_leg(leg, None, &mut Closers::new()))
            })
    }

    fn get_past_closer(&mut self, slide: &mut Slide<'_, 'a>, closer: &Surface) -> bool {
        lips::step_over(slide, &[*closer])
    }
}
