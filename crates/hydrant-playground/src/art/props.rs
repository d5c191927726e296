//! Things that stand about: the hydrant, the kennel, bones, crates and plants.

use eframe::egui::Color32;

use super::pen::{GOLD, INK, Pen, WHITE, disc, hex, limb, oval, polygon, scatter, slab};

pub const HYDRANT_SIZE: [f32; 2] = [32.0, 48.0];
pub const KENNEL_SIZE: [f32; 2] = [72.0, 68.0];
pub const WOOD: Color32 = hex(0xd9a566);
pub const DARK_WOOD: Color32 = hex(0xa9733c);
pub const STEEL: Color32 = hex(0xc3ccd6);
pub const RED: Color32 = hex(0xe5382f);
const DARK_RED: Color32 = hex(0xb3221f);
const LIGHT_RED: Color32 = hex(0xff8a73);

pub fn hydrant(pen: Pen) {
    for side in [pen, pen.at(32.0, 0.0).scaled(-1.0, 1.0)] {
        side.inked([(slab(0.6, 23.0, 3.0, 4.0, 0.6), STEEL)]);
        side.inked([(slab(4.0, 21.5, 6.0, 7.0, 0.5), DARK_RED)]);
        side.inked([(slab(2.8, 20.2, 3.0, 9.6, 1.0), RED)]);
    }
    pen.inked([(slab(13.8, 0.6, 4.4, 5.0, 0.9), STEEL)]);
    pen.inked([(oval(16.0, 13.5, 8.8, 9.6, 0.0), RED)]);
    pen.fill(oval(11.8, 8.8, 1.1, 2.9, 35.0), LIGHT_RED);
    pen.inked([(slab(8.0, 14.0, 16.0, 29.0, 0.0), RED)]);
    pen.fill(slab(20.6, 14.0, 3.4, 29.0, 0.0), DARK_RED);
    pen.fill(slab(8.0, 16.0, 16.0, 2.6, 0.0), DARK_RED);
    pen.fill(limb([10.0, 20.6, 0.7], [10.0, 37.0, 0.7]), LIGHT_RED);
    pen.inked([(slab(5.2, 13.0, 21.6, 3.4, 1.5), RED)]);
    pen.inked([(slab(6.2, 39.8, 19.6, 3.4, 1.2), RED)]);
    pen.inked([(slab(2.4, 43.2, 27.2, 4.2, 1.3), RED)]);
    for x in [6.0, 12.7, 19.3, 26.0] {
        pen.fill(disc(x, 45.3, 0.9), DARK_RED);
    }
    for link in [[16.6, 31.2], [17.8, 33.0], [19.6, 34.2], [21.8, 34.4], [24.0, 33.8], [25.9, 32.5], [27.2, 30.8]] {
        pen.fill(disc(link[0], link[1], 1.0), INK);
        pen.fill(disc(link[0], link[1], 0.55), STEEL);
    }
    pen.inked([(disc(16.0, 25.4, 4.4), GOLD)]);
    pen.inked([(polygon(&[[16.0, 23.7], [17.6, 24.9], [17.0, 26.8], [15.0, 26.8], [14.4, 24.9]]), STEEL)]);
}

pub fn kennel(pen: Pen) {
    pen.inked([(polygon(&[[4.0, 67.4], [4.0, 27.0], [36.0, 5.0], [68.0, 27.0], [68.0, 67.4]]), WOOD)]);
    for y in [31.0, 40.0, 49.0, 58.0] {
        pen.line(&[[4.0, y], [68.0, y]], 0.7, DARK_WOOD);
    }
    pen.inked([(disc(36.0, 47.0, 13.0), hex(0x4d382e)), (slab(23.0, 47.0, 26.0, 20.4, 0.0), hex(0x4d382e))]);
    let roof = |eave: f32| (limb([36.0, 4.0, 3.4], [eave, 27.0, 3.4]), hex(0x3f7fbf));
    pen.inked([roof(4.0), roof(68.0)]);
    bone(pen.at(36.0, 23.0).scaled(0.8, 0.8));
}

/// About 20 long, centred on (0, 0).
pub fn bone(pen: Pen) {
    let knuckles = [[-7.4, -0.6], [-6.4, 3.8], [6.4, -3.8], [7.4, 0.6]].map(|[x, y]| disc(x, y, 2.6));
    pen.inked(knuckles.into_iter().chain([limb([-6.0, 1.4, 1.9], [6.0, -1.4, 1.9])]).map(|patch| (patch, WHITE)));
}

/// Fills a square of 20.
pub fn wooden_crate(pen: Pen) {
    pen.inked([(slab(0.6, 0.6, 18.8, 18.8, 0.8), WOOD)]);
    pen.fill(slab(3.2, 3.2, 13.6, 13.6, 0.0), DARK_WOOD);
    pen.line(&[[2.5, 2.5], [17.5, 17.5]], 2.6, WOOD);
    pen.line(&[[2.5, 17.5], [17.5, 2.5]], 2.6, WOOD);
}

/// Grass tufts and a few flowers, strewn over an area from (0, 0).
pub fn meadow(pen: Pen, width: f32, height: f32) {
    const PETALS: [Color32; 3] = [WHITE, hex(0xffb3c7), hex(0xfff2a8)];
    for n in 0..(width * height / 1500.0) as u32 {
        let pen = pen.at(width * scatter(n * 7), height * scatter(n * 13 + 5000));
        for lean in [-1.0, 0.0, 1.0] {
            pen.line(&[[lean, 0.0], [2.4 * lean, lean * lean - 4.0]], 0.7, hex(0x6cae4c));
        }
        if n % 6 == 0 {
            for petal in [[0.0, -1.7], [1.6, -0.5], [1.0, 1.4], [-1.0, 1.4], [-1.6, -0.5]] {
                pen.fill(disc(petal[0], petal[1] - 5.0, 1.2), PETALS[n as usize / 6 % PETALS.len()]);
            }
            pen.fill(disc(0.0, -5.0, 1.0), GOLD);
        }
    }
}

/// A leafy hedge that fills an area from (0, 0).
pub fn hedge(pen: Pen, width: f32, height: f32) {
    const RADIUS: f32 = 9.0;
    let spread = |length: f32| {
        let gaps = ((length - 2.0 * RADIUS) / 12.0).ceil().max(1.0);
        (0..=gaps as u32).map(move |i| RADIUS + (length - 2.0 * RADIUS) * i as f32 / gaps)
    };
    let clumps: Vec<_> = spread(height).flat_map(|y| spread(width).map(move |x| (x, y))).collect();
    pen.inked(clumps.iter().map(|&(x, y)| (disc(x, y, RADIUS - 0.6), hex(0x3f8f4a))));
    for (n, (x, y)) in (0..).zip(clumps) {
        pen.fill(oval(x - 4.0 + 8.0 * scatter(n), y - 4.0 + 6.0 * scatter(n + 99), 2.8, 1.5, -25.0), hex(0x5cab5a));
    }
}

/// A picket fence that fills an area from (0, 0).
pub fn fence(pen: Pen, width: f32, height: f32) {
    for y in [0.35, 0.72] {
        pen.inked([(slab(0.0, y * height, width, 3.5, 0.0), hex(0xdccfb8))]);
    }
    for picket in 0..(width / 12.0) as u32 {
        let foot = height - 0.6;
        let outline = polygon(&[[2.0, foot], [2.0, 5.0], [6.0, 0.8], [10.0, 5.0], [10.0, foot]]);
        pen.at(12.0 * picket as f32, 0.0).inked([(outline, WHITE)]);
    }
}

/// About 60 wide, centred on (0, 0).
pub fn cloud(pen: Pen) {
    for puff in [limb([-24.0, 4.0, 6.0], [24.0, 4.0, 6.0]), disc(-9.0, -2.0, 10.0), disc(8.0, -4.0, 13.0)] {
        pen.fill(puff, hex(0xf4fbff));
    }
}

/// A car that faces +x, about its middle.
pub fn car(pen: Pen) {
    let tyres = [[-17.0, -13.0], [-17.0, 8.0], [7.0, -13.0], [7.0, 8.0]];
    tyres.into_iter().for_each(|[x, y]| pen.fill(slab(x, y, 10.0, 5.0, 1.5), INK));
    pen.inked([(slab(-21.4, -11.4, 42.8, 22.8, 3.0), RED)]);
    pen.inked([(slab(-12.0, -8.5, 20.0, 17.0, 3.0), DARK_WOOD)]);
    pen.inked([(slab(9.0, -9.0, 3.5, 18.0, 1.2), hex(0xbfe4f7))]);
    [-7.0, 7.0].into_iter().for_each(|y| pen.fill(oval(19.4, y, 1.6, 2.6, 0.0), GOLD));
}
