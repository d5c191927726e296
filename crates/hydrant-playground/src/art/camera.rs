//! From the world to the screen.

use eframe::egui::{self, Color32, Painter, Pos2, Vec2, vec2};
use hydrant::{Rect, Vector};

use super::pen::Pen;
use crate::game::Game;

pub struct Camera {
    pub painter: Painter,
    /// The game's clock, for wagging tails.
    pub seconds: f32,
    center: Vector,
    /// Screen points to a world unit. Negative y is for a y-up world.
    scale: Vector,
}

impl Camera {
    /// Follows the dog over the painter's whole area, and stops at the edges of the scene.
    pub fn new(painter: Painter, game: &dyn Game, zoom: f64, seconds: f32) -> Self {
        let (framing, world) = (game.framing(), game.world());
        let screen = painter.clip_rect().size().max(Vec2::splat(1.0));
        let (width, height) = (f64::from(screen.x), f64::from(screen.y));
        let scale = zoom * (width / framing.size.x).min(height / framing.size.y);
        let middle = framing.bounds.center();
        let focus = game.dog().and_then(|dog| world.center(dog.body)).unwrap_or(middle);
        let follow = |focus: f64, middle: f64, spare: f64| {
            let reach = (spare / 2.0).max(0.0);
            focus.clamp(middle - reach, middle + reach)
        };
        let center = Vector::new(
            follow(focus.x, middle.x, framing.bounds.width - width / scale),
            follow(focus.y, middle.y, framing.bounds.height - height / scale),
        );
        Self { painter, seconds, center, scale: Vector::new(scale, if world.is_y_up() { -scale } else { scale }) }
    }

    /// The subtraction is in f64, so a scene far from the origin is drawn as sharply as any.
    pub fn place(&self, point: Vector) -> Pos2 {
        self.painter.clip_rect().center() + self.offset(point - self.center)
    }

    /// The point of the world at a place on the screen.
    pub fn point(&self, place: Pos2) -> Vector {
        let offset = place - self.painter.clip_rect().center();
        self.center + Vector::new(f64::from(offset.x) / self.scale.x, f64::from(offset.y) / self.scale.y)
    }

    pub fn offset(&self, by: Vector) -> Vec2 {
        vec2((by.x * self.scale.x) as f32, (by.y * self.scale.y) as f32)
    }

    pub fn area(&self, rect: Rect) -> egui::Rect {
        egui::Rect::from_two_pos(self.place(rect.min()), self.place(rect.max()))
    }

    /// The part of the world in view, and a little more.
    pub fn region(&self) -> Rect {
        let screen = self.painter.clip_rect().size();
        let (width, height) = (f64::from(screen.x) / self.scale.x, f64::from(screen.y) / self.scale.x);
        Rect::new(self.center.x - width / 2.0, self.center.y - height / 2.0, width, height).grown(8.0 / self.scale.x)
    }

    pub fn clear(&self, color: Color32) {
        self.painter.rect_filled(self.painter.clip_rect(), 0.0, color);
    }

    /// A pen in world units, with (0, 0) at this point.
    pub fn pen(&self, at: Vector) -> Pen<'_> {
        Pen::new(&self.painter, self.place(at), Vec2::splat(self.scale.x as f32))
    }

    /// The same pen, turned as a body is about this point.
    pub fn turn<'a>(&self, pen: Pen<'a>, pivot: Vector, degrees: f64) -> Pen<'a> {
        pen.turned(self.place(pivot), (degrees * self.scale.y.signum()).to_radians() as f32)
    }

    /// A pen that stretches a figure of this size over `bounds`, mirrored on each axis or not.
    pub fn figure(&self, bounds: Rect, size: [f32; 2], mirrored: [bool; 2]) -> Pen<'_> {
        let area = self.area(bounds);
        let (mut origin, mut scale) = (area.min, area.size() / Vec2::from(size));
        for axis in (0..2).filter(|&axis| mirrored[axis]) {
            origin[axis] = area.max[axis];
            scale[axis] = -scale[axis];
        }
        Pen::new(&self.painter, origin, scale)
    }

    /// A pen at the minimum corner of `rect`, and its width and height.
    pub fn over(&self, rect: Rect) -> (Pen<'_>, f32, f32) {
        (self.pen(rect.min()), rect.width as f32, rect.height as f32)
    }
}
