//! Drawing in a figure's own units, out of convex patches.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Shape, Stroke, Vec2, emath::Rot2, pos2, vec2};

pub const INK: Color32 = hex(0x3b2a24);
pub const WHITE: Color32 = hex(0xfffaf0);
pub const GOLD: Color32 = hex(0xffc93c);
pub const SHADOW: Color32 = Color32::from_black_alpha(40);

pub const fn hex(rgb: u32) -> Color32 {
    let [_, r, g, b] = rgb.to_be_bytes();
    Color32::from_rgb(r, g, b)
}

/// The border of a convex area.
pub type Patch = Vec<Pos2>;

fn arc(center: Pos2, radius: f32, from: f32, turn: f32, steps: u8) -> impl Iterator<Item = Pos2> {
    (0..=steps).map(move |step| center + radius * Vec2::angled(from + turn * f32::from(step) / f32::from(steps)))
}

pub fn disc(x: f32, y: f32, radius: f32) -> Patch {
    oval(x, y, radius, radius, 0.0)
}

pub fn oval(x: f32, y: f32, half_width: f32, half_height: f32, degrees: f32) -> Patch {
    let tilt = Rot2::from_angle(degrees.to_radians());
    let steps = (12.0 + 3.0 * half_width.max(half_height)).min(48.0) as u8;
    let around = (0..steps).map(|step| Vec2::angled(TAU * f32::from(step) / f32::from(steps)));
    around.map(|unit| pos2(x, y) + tilt * (unit * vec2(half_width, half_height))).collect()
}

/// A rounded stick. Each end is `[x, y, radius]`.
pub fn limb([ax, ay, a_radius]: [f32; 3], [bx, by, b_radius]: [f32; 3]) -> Patch {
    let along = vec2(bx - ax, by - ay).angle();
    arc(pos2(ax, ay), a_radius, along + FRAC_PI_2, PI, 10)
        .chain(arc(pos2(bx, by), b_radius, along - FRAC_PI_2, PI, 10))
        .collect()
}

/// A rectangle with rounded corners.
pub fn slab(x: f32, y: f32, width: f32, height: f32, rounding: f32) -> Patch {
    let (left, top, right, bottom) = (x + rounding, y + rounding, x + width - rounding, y + height - rounding);
    let corners = [pos2(right, bottom), pos2(left, bottom), pos2(left, top), pos2(right, top)];
    if rounding == 0.0 {
        return corners.to_vec();
    }
    (0u8..).zip(corners).flat_map(|(i, at)| arc(at, rounding, f32::from(i) * FRAC_PI_2, FRAC_PI_2, 5)).collect()
}

pub fn polygon(points: &[[f32; 2]]) -> Patch {
    points.iter().map(Pos2::from).collect()
}

/// A repeatable number from 0 to 1, for scattering grass and the like.
pub fn scatter(seed: u32) -> f32 {
    let mixed = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b);
    (mixed >> 16) as f32 / 65536.0
}

#[derive(Clone, Copy)]
pub struct Pen<'a> {
    painter: &'a Painter,
    origin: Pos2,
    scale: Vec2,
    turn: Rot2,
}

impl<'a> Pen<'a> {
    /// `origin` is where (0, 0) falls on the screen. A negative scale mirrors.
    pub fn new(painter: &'a Painter, origin: Pos2, scale: Vec2) -> Self {
        Self { painter, origin, scale, turn: Rot2::IDENTITY }
    }

    pub fn at(self, x: f32, y: f32) -> Self {
        Self { origin: self.place(pos2(x, y)), ..self }
    }

    pub fn scaled(self, x: f32, y: f32) -> Self {
        Self { scale: self.scale * vec2(x, y), ..self }
    }

    /// Turned clockwise about a point of the screen.
    pub fn turned(self, pivot: Pos2, radians: f32) -> Self {
        let turn = Rot2::from_angle(radians);
        Self { origin: pivot + turn * (self.origin - pivot), turn: turn * self.turn, ..self }
    }

    fn place(self, point: Pos2) -> Pos2 {
        self.origin + self.turn * (point.to_vec2() * self.scale)
    }

    fn place_all(self, points: &[Pos2]) -> Vec<Pos2> {
        points.iter().map(|&point| self.place(point)).collect()
    }

    fn length(self, length: f32) -> f32 {
        length * self.scale.abs().min_elem()
    }

    pub fn fill(self, patch: Patch, color: Color32) {
        self.painter.add(Shape::convex_polygon(self.place_all(&patch), color, Stroke::NONE));
    }

    /// Fills the patches in order, with one line of ink round them all.
    pub fn inked(self, patches: impl IntoIterator<Item = (Patch, Color32)>) {
        let patches = Vec::from_iter(patches);
        for (patch, _) in &patches {
            self.painter.add(Shape::closed_line(self.place_all(patch), Stroke::new(self.length(1.4), INK)));
        }
        for (patch, color) in patches {
            self.fill(patch, color);
        }
    }

    pub fn line(self, points: &[[f32; 2]], width: f32, color: Color32) {
        self.painter.line(self.place_all(&polygon(points)), Stroke::new(self.length(width), color));
    }

    /// Text centred on a point.
    pub fn text(self, x: f32, y: f32, size: f32, text: &str, color: Color32) {
        let font = FontId::proportional(self.length(size).round().clamp(1.0, 96.0));
        self.painter.text(self.place(pos2(x, y)), Align2::CENTER_CENTER, text, font, color);
    }
}
