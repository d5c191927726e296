//! Scenery with more in it than the peers' adapters take: one-way surfaces, sensors and moving platforms.

use super::{TILE, Vec2};
use hydrant::{Rect, World};

pub struct Stage {
    pub scenery: World,
    /// The world's units in one of the driver's pixels.
    pub scale: f64,
    pub platforms: Vec<Platform>,
}

impl Stage {
    /// In the world's units, from pixels.
    pub fn rect(&self, [x, y]: Vec2, [w, h]: Vec2) -> Rect {
        let [x, y, width, height] = [x - w, y - h, 2.0 * w, 2.0 * h].map(|v| v * self.scale);
        Rect::new(x, y, width, height)
    }
}

/// A solid box that goes to and fro, in pixels.
#[derive(Clone, Copy)]
pub struct Platform {
    pub start: Vec2,
    pub velocity: Vec2,
}

impl Platform {
    pub const HALF: Vec2 = [1.5 * TILE, TILE / 4.0];
    pub const TICKS_EACH_WAY: usize = 64;

    pub fn centre(&self, tick: usize) -> Vec2 {
        let phase = tick % (2 * Self::TICKS_EACH_WAY);
        let ticks_out = phase.min(2 * Self::TICKS_EACH_WAY - phase) as f64;
        [0, 1].map(|a| self.start[a] + self.velocity[a] * ticks_out)
    }
}
