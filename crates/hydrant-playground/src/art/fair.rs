//! The fairground.

use eframe::egui::Color32;
use hydrant::{BodyId, Filter, Kinds, Vector, World};

use super::{
    Camera,
    course::{DARK_STEEL, SKY, earth},
    outlines,
    pen::{GOLD, Pen, disc, hex, limb, oval, scatter},
    props::{self, DARK_WOOD, RED, STEEL, WOOD},
};
use crate::game::{
    Game,
    fair::{self, Fair},
};

pub fn fair(camera: &Camera, fair: &Fair) {
    let world = fair.world();
    camera.clear(SKY);
    for (x, y) in [(90.0, 90.0), (250.0, 150.0), (650.0, 60.0)] {
        props::cloud(camera.pen(Vector::new(x, y)));
    }
    planet(camera.pen(Vector::new(fair::PLANET.x, fair::PLANET.y)));
    for foot in [-34.0, 34.0] {
        let height = (fair::GROUND - fair::AXLE.y) as f32;
        camera.pen(fair::AXLE).fill(limb([0.0, 0.0, 2.0], [foot, height, 2.0]), hex(0x9dbfd3));
    }
    track(camera, world, fair);
    let rides = [fair.door.body, fair.see_saw.body, fair.wheel, fair.planet, fair.track];
    let ground = Filter::new().kinds(Kinds::SOLIDS).exclude(&rides);
    earth(camera, world, &outlines::in_view(camera, world, ground), ground, fair::GROUND + 1.0);
    for (ride, color) in [(fair.door.body, DARK_WOOD), (fair.see_saw.body, WOOD), (fair.wheel, RED)] {
        pinned(camera, world, ride, color);
    }
    if let Some(bounds) = world.bounds(fair.wooden_crate) {
        props::wooden_crate(camera.figure(bounds, [20.0; 2], [false; 2]));
    }
}

/// Drawn from the library's own outlines, so what is seen is what blocks.
fn pinned(camera: &Camera, world: &World, body: BodyId, color: Color32) {
    let borders = outlines::of_body(world, body).into_iter().map(|piece| piece.border());
    let patches = borders.map(|border| border.iter().map(|at| [at.x as f32, at.y as f32].into()).collect());
    camera.pen(Vector::ZERO).inked(patches.map(|patch| (patch, color)));
    camera.pen(world.position(body).unwrap_or_default()).inked([(disc(0.0, 0.0, 2.2), STEEL)]);
}

/// The ramp that the dog now passes in front of is paler.
fn track(camera: &Camera, world: &World, fair: &Fair) {
    let mask = fair.dog().and_then(|dog| world.info(dog.body)).map_or(0, |info| info.mask);
    for piece in outlines::of_body(world, fair.track) {
        outlines::fill(camera, &piece, if piece.part.layer & mask == 0 { STEEL } else { DARK_STEEL });
    }
    let pen = camera.pen(Vector::new(fair::LOOP.x, fair::LOOP.y));
    for (sin, cos) in (0..24u8).map(|lamp| (f32::from(lamp) * 15.0).to_radians().sin_cos()) {
        let radius = fair::LOOP.radius as f32 + 4.0;
        pen.fill(disc(radius * cos, radius * sin, 1.5), GOLD);
    }
}

fn planet(pen: Pen) {
    let radius = fair::PLANET.radius as f32;
    pen.fill(disc(0.0, 0.0, fair::PLANET_PULL as f32), hex(0xcfd8f7));
    pen.inked([(disc(0.0, 0.0, radius - 0.5), hex(0xb48be0))]);
    for n in 0..7 {
        let ((sin, cos), size) = ((2.4 * n as f32).sin_cos(), 4.0 + 4.0 * scatter(n));
        let reach = 0.28 * radius * (n as f32 + 0.5).sqrt();
        pen.fill(oval(reach * cos, reach * sin, size, 0.8 * size, 30.0), hex(0x9669c9));
    }
}
