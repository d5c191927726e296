//! The dog, and the cats that chase it.

use eframe::egui::Color32;

use super::pen::{GOLD, INK, Pen, WHITE, disc, hex, limb, oval, polygon};

pub const DOG_SIZE: [f32; 2] = [48.0, 32.0];
const TAN: Color32 = hex(0xe3a052);
const DARK_TAN: Color32 = hex(0xbf7f3a);
const BROWN: Color32 = hex(0x7a4a28);
const PINK: Color32 = hex(0xf47c8c);

/// A beagle that faces right and fills [`DOG_SIZE`]. `stride` swings the legs, from -1 to 1.
pub fn dog(pen: Pen, stride: f32, seconds: f32) {
    let wag = (seconds * 13.0).sin();
    let leg = |hip: f32, swing: f32, coat: Color32, sock: Color32| {
        let (x, y) = (hip + 4.0 * swing, 29.4 - 1.2 * swing.abs());
        [(limb([hip, 21.0, 3.0], [x, y - 0.6, 1.9]), coat), (oval(x + 0.8, y + 0.3, 2.9, 1.8, 0.0), sock)]
    };
    let shaded_sock = hex(0xe0d5c2);
    pen.inked([leg(16.0, -stride, DARK_TAN, shaded_sock), leg(31.5, stride, DARK_TAN, shaded_sock)].concat());

    let (bend, tip) = ([4.6, 11.5, 1.8], [3.6 + 1.7 * wag, 5.2, 1.4]);
    let trunk = [
        (limb([9.0, 16.0, 2.2], bend), BROWN),
        (limb(bend, tip), BROWN),
        (limb([tip[0] - 0.3 * wag, 7.0, 1.55], tip), WHITE),
        (limb([13.0, 18.6, 6.2], [27.0, 18.6, 6.9]), TAN),
        (limb([28.0, 17.0, 5.6], [33.0, 11.0, 5.0]), TAN),
        (oval(20.5, 23.0, 7.0, 2.2, 2.0), WHITE),
        (oval(31.6, 19.0, 2.7, 4.8, 22.0), WHITE),
        (oval(18.0, 15.6, 7.4, 3.5, -2.0), BROWN),
    ];
    pen.inked([&trunk[..], &leg(10.6, stride, TAN, WHITE), &leg(26.2, -stride, TAN, WHITE)].concat());

    pen.inked([(limb([27.4, 12.6, 1.2], [35.2, 17.2, 1.2]), hex(0x2f8fdd))]);
    pen.inked([(disc(35.2, 19.6, 1.2), GOLD)]);
    head(pen.at(0.0, 0.3 * stride.abs()), stride, seconds);
}

fn head(pen: Pen, stride: f32, seconds: f32) {
    let pant = 0.5 * (seconds * 9.0).sin();
    pen.inked([(limb([41.6, 13.6, 1.5], [42.0, 16.6 + pant, 1.6]), PINK)]);
    pen.inked([
        (oval(35.0, 8.0, 7.4, 7.2, 0.0), TAN),
        (limb([38.4, 11.0, 3.9], [43.4, 10.6, 3.4]), WHITE),
        (limb([38.9, 3.4, 0.8], [41.0, 7.6, 1.3]), WHITE),
    ]);
    pen.fill(oval(45.9, 8.6, 2.1, 1.7, 20.0), INK);
    pen.fill(oval(45.6, 7.9, 0.8, 0.4, 15.0), hex(0xa89890));
    pen.line(&[[38.0, 11.0], [39.0, 12.2], [40.8, 12.8], [43.0, 12.7], [44.6, 12.1]], 0.6, INK);
    if seconds % 4.0 > 3.85 {
        pen.line(&[[35.8, 6.2], [37.1, 6.8], [38.4, 6.2]], 0.6, INK);
    } else {
        pen.fill(oval(37.1, 6.0, 1.35, 1.7, 0.0), INK);
        pen.fill(disc(37.5, 5.3, 0.55), WHITE);
    }
    pen.line(&[[35.6, 3.5], [36.6, 3.0], [37.6, 3.1]], 0.5, BROWN);
    pen.inked([(limb([31.4, 3.4, 2.2], [29.6 - 1.6 * stride.abs(), 10.6, 3.3]), BROWN)]);
}

/// A cat's face of radius 10 about (0, 0). It is wide awake while it sees the dog.
pub fn cat(pen: Pen, coat: usize, alert: bool) {
    const COATS: [Color32; 4] = [hex(0x8d93a1), hex(0xf09a4a), hex(0x5b5666), hex(0xe8dcc8)];
    let coat = COATS[coat % COATS.len()];
    let ear = |side: f32| (polygon(&[[9.0 * side, -2.0], [8.6 * side, -11.0], [1.5 * side, -7.0]]), coat);
    pen.inked([ear(-1.0), ear(1.0), (oval(0.0, 0.6, 9.6, 8.8, 0.0), coat)]);
    for half in [pen, pen.scaled(-1.0, 1.0)] {
        half.fill(polygon(&[[7.7, -5.2], [7.6, -9.0], [4.6, -7.2]]), PINK);
        half.line(&[[11.5, 2.2], [5.0, 3.6], [11.0, 6.0]], 0.5, INK);
        if alert {
            half.fill(oval(4.0, -0.6, 2.5, 2.3, 0.0), GOLD);
            half.fill(oval(3.8, -0.6, 0.9, 2.0, 0.0), INK);
        } else {
            half.line(&[[2.0, -0.6], [4.0, 0.6], [6.0, -0.6]], 0.9, INK);
        }
    }
    pen.fill(polygon(&[[-1.5, 2.4], [1.5, 2.4], [0.0, 4.4]]), PINK);
}
