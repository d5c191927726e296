//! Stepping up a ledge and down a drop.
//!
//! A round foot or a slanted riser makes a step a short steep stretch rather than an instant. An actor that walks onto
//! one straddles it, and is on a floor meanwhile, so that a step takes no more speed than it has.

use super::frame::DOWN;
use super::slide::{Detour, Leg, Slide, Style, Trail, Turn};
use super::surface::{REACH, Surface};
use crate::lattice::{Axis, Bounds, Point};
use crate::store::{Gait, Piece};

/// Covers the rounding of the two points whose heights are compared.
pub const HEIGHT_SLACK: i64 = 3 * REACH;
/// How many pieces a riser may be stacked from.
const MAX_COURSES: usize = 32;

impl<'a> Slide<'_, 'a> {
    /// The height of the point with which the mover, when `at`, touches a surface with this normal. Steps are measured
    /// between such points, so that their real height counts whatever the shape of the foot.
    fn touch_height(&self, at: Point, normal: Point) -> i64 {
        let (mover, frame) = (&self.field.mover, self.field.frame);
        let corner = frame.local(mover.extreme(-frame.world(normal))[0] - mover.bounds.min);
        at.y + corner.y - (normal.unit().y * mover.radius as f64) as i64
    }

    /// As `touch_height`, for a known surface, which may meet a whole side of the mover.
    fn height_on(&self, at: Point, ground: &Surface) -> i64 {
        let (mover, frame) = (self.field.mover.shifted(self.field.frame.world(at)), self.field.frame);
        at.y + frame.local(mover.contact_point(&ground.piece.convex, frame.world(ground.face.normal)).round()).y
    }

    /// The first place on top of `piece` where the mover could stand, coming from where `lean` faces.
    fn foothold(&mut self, piece: &Piece, lean: Point, touching_at: Point) -> Option<Point> {
        self.field.cover(Bounds::point(touching_at));
        let item = self.field.items.iter().find(|item| item.piece.source == piece.source)?;
        let obstacle = self.field.obstacle(item);
        let brink = obstacle.furthest_corner(lean) + (lean.unit() * obstacle.radius as f64).round();
        let mut foothold = brink - Point::new(2 * lean.x.signum(), 0);
        while obstacle.contains(foothold) {
            foothold.y += 1;
        }
        Some(foothold)
    }

    pub fn step_up(&mut self, wall: &Surface<'a>, ground: &Surface, gait: Gait) -> Option<Detour> {
        if gait.step_height == 0 && !self.is_straddling || wall.piece.one_way.is_some() {
            return None;
        }
        let (at, sign) = (self.at, self.rest.x.signum());
        let lean = Point::new(-sign * gait.steepest().x, gait.steepest().y);
        let highest = self.height_on(at, ground) + i64::from(gait.step_height) + HEIGHT_SLACK;
        let mut foothold = self.foothold(&wall.piece, lean, at)?;
        for course in 0.. {
            if self.touch_height(foothold, lean) > highest || course == MAX_COURSES {
                return None;
            }
            let Some(above) = self.field.solid_at(foothold) else { break };
            foothold = self.foothold(&above, lean, foothold)?;
        }
        let raised = self.field.reach(at, Point::new(at.x, foothold.y.max(at.y)))?;
        let length = ((foothold.x - at.x) * sign).clamp(1, self.rest.x.abs());
        let across = self.field.reach(raised, raised + Point::new(length * sign, 0))?;
        let drop = self.field.advance(across, Point::new(across.x, at.y - REACH));
        drop.hit.filter(|landing| landing.piece.one_way.is_none() || drop.end.y <= at.y)?;
        let leg = Leg::keeping(Axis::X, drop.end, length as f64 / self.rest.x.abs() as f64);
        Some(Detour { waypoints: [raised, across], leg })
    }

    /// Where a fall of `depth` would end, sliding down whatever is steep.
    pub fn fall(&mut self, from: Point, depth: i64, gait: Gait) -> Point {
        let mut trail = Trail::default();
        let mut fall = Slide::new(self.field, &mut trail, Style::Platformer(gait), from, DOWN * depth);
        fall.run();
        fall.at
    }

    /// From a brink, or a step that it straddles, goes on down a steep stretch if a floor lies within the snap distance.
    pub fn step_down(&mut self, straddled: Option<&Surface>, gait: Gait) -> Option<Turn> {
        let (at, sign) = (self.at, self.rest.x.signum());
        // The fall starts a little past the brink, where even a floor is a little lower.
        let slack = HEIGHT_SLACK + 3 * REACH * gait.steepest().x / gait.steepest().y;
        let most = self.snap(gait).max(if self.is_straddling { gait.step_height.into() } else { 0 }) + slack;
        let brink = Point::new(sign * gait.steepest().x, gait.steepest().y);
        let lowest = straddled.map_or_else(|| self.touch_height(at, brink), |ground| self.height_on(at, ground)) - most;
        let beyond = self.field.reach(at, at + Point::new(sign * 2 * REACH, 0)).filter(|_| sign != 0)?;
        let depth = most + self.field.mover.bounds.larger_side() / 2;
        let landing = self.fall(beyond, depth, gait);
        let floor = *self.field.blockers(landing, DOWN).iter().find(|surface| gait.is_floor(surface.face.normal))?;
        let length = ((landing.x - at.x) * sign).min(self.rest.x.abs());
        if length <= 0 || self.height_on(landing, &floor) < lowest {
            return None;
        }
        let across = self.field.reach(at, at + Point::new(length * sign, 0))?;
        let drop = self.field.advance(across, Point::new(across.x, landing.y - REACH));
        drop.hit?;
        self.take(Detour {
            waypoints: [at, across],
            leg: Leg::keeping(Axis::X, across, length as f64 / self.rest.x.abs() as f64),
        });
        self.is_straddling = !self.is_on_floor(drop.end);
        self.come_down_to(drop.end);
        Some(Turn::Go)
    }
}
