//! The mule, the ship and the cage lift.

use hydrant::{Rect, World};

use super::{
    Camera,
    course::DARK_STEEL,
    pen::{GOLD, INK, Patch, Pen, WHITE, disc, hex, limb, oval, polygon, slab},
    props::{DARK_WOOD, RED, STEEL, WOOD},
};
use crate::game::harbour::{CABIN, CROWS_NEST, HULL, Harbour};

pub fn harbour(camera: &Camera, world: &World, harbour: &Harbour) {
    let bounds = |body| world.bounds(body).unwrap_or_default();
    let saddle = bounds(harbour.mule);
    mule(camera.pen(saddle.min()), (saddle.x as f32 * 0.25).sin());
    ship(camera.pen(world.position(harbour.ship.body).unwrap_or_default()));
    let (pen, width, height) = camera.over(bounds(harbour.cage.body).union(bounds(harbour.cage_roof)));
    cage(pen, width, height);
}

/// Its back is the top of a box of 36 by 28.
fn mule(pen: Pen, stride: f32) {
    let (coat, shade) = (hex(0x9a8f88), hex(0x756a65));
    let leg = |hip: f32, swing: f32, color| (limb([hip, 12.0, 2.8], [hip + 3.0 * swing, 25.6, 1.8]), color);
    pen.inked([leg(9.0, -stride, shade), leg(29.0, stride, shade), (limb([2.0, 4.0, 1.0], [-2.0, 15.0, 1.6]), INK)]);
    pen.inked([(oval(33.0, -9.0, 1.7, 5.5, -15.0), shade), (oval(36.5, -9.0, 1.7, 5.5, 10.0), coat)]);
    pen.inked([
        (limb([8.0, 8.0, 7.4], [27.0, 8.0, 7.4]), coat),
        leg(5.5, stride, coat),
        leg(25.5, -stride, coat),
        (limb([29.0, 6.0, 4.6], [35.0, -1.0, 4.2]), coat),
        (limb([35.0, -1.0, 4.2], [40.0, 4.0, 3.2]), coat),
        (disc(40.2, 4.2, 3.0), WHITE),
    ]);
    pen.fill(disc(36.4, -1.2, 0.9), INK);
    pen.inked([(slab(9.0, 0.6, 16.0, 8.0, 1.5), RED)]);
}

fn part(rect: Rect) -> Patch {
    slab(rect.x as f32, rect.y as f32, rect.width as f32, rect.height as f32, 1.0)
}

fn ship(pen: Pen) {
    pen.inked([(slab(54.5, -100.0, 3.0, 80.0, 0.0), DARK_WOOD)]);
    pen.inked([(polygon(&[[58.0, -100.0], [76.0, -94.0], [58.0, -88.0]]), RED)]);
    pen.inked([(polygon(&[[59.0, -60.0], [100.0, -25.0], [59.0, -25.0]]), WHITE)]);
    pen.inked([(part(CROWS_NEST), WOOD)]);
    pen.inked([(part(CABIN), WOOD)]);
    pen.inked([(polygon(&HULL.map(|point| point.map(|v| v as f32))), DARK_WOOD)]);
    for [x, y] in [[56.0, -10.0], [28.0, 9.0], [56.0, 9.0], [84.0, 9.0]] {
        pen.inked([(disc(x, y, 2.6), GOLD)]);
    }
}

fn cage(pen: Pen, width: f32, height: f32) {
    pen.line(&[[width / 2.0, -300.0], [width / 2.0, 0.0]], 1.5, DARK_STEEL);
    for bar in 0..7u8 {
        let x = 3.0 + f32::from(bar) * (width - 6.0) / 6.0;
        pen.line(&[[x, 0.0], [x, height]], 1.2, DARK_STEEL);
    }
    for y in [0.5, height - 5.5] {
        pen.inked([(slab(0.5, y, width - 1.0, 5.0, 1.0), STEEL)]);
    }
}
