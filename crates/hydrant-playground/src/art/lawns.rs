//! The yard, the lanes, the arena and the horde's maze.

use eframe::egui::{Color32, Stroke, StrokeKind};
use hydrant::{BodyId, Filter, Kinds, Rect, Vector, World};

use super::{
    Camera, animals, dog, outlines,
    pen::{INK, SHADOW, WHITE, disc, hex, oval, slab},
    props::{self, DARK_WOOD, RED, WOOD},
};
use crate::game::{
    Game,
    arena::{self, Arena},
    horde::{self, Horde},
    sweep::{self, Lanes},
    yard::{self, Yard},
};

const GRASS: Color32 = hex(0x93cf68);
const STONE: Color32 = hex(0xd8d2c4);

fn shadow(camera: &Camera, under: Rect) {
    let (pen, width, height) = camera.over(under);
    pen.fill(oval(width / 2.0, height - 1.0, width * 0.52, 3.5, 0.0), SHADOW);
}

pub fn hydrant(camera: &Camera, bounds: Rect) {
    props::hydrant(camera.figure(bounds, props::HYDRANT_SIZE, [false; 2]));
}

pub fn yard(camera: &Camera, yard: &Yard) {
    camera.clear(GRASS);
    let (pen, width, height) = camera.over(yard::LAWN.grown(60.0));
    props::meadow(pen, width, height);
    let paving = camera.pen(yard::HYDRANT.center());
    paving.fill(oval(0.0, 22.0, 30.0, 10.0, 0.0), hex(0xb9b2a2));
    paving.fill(oval(0.0, 21.0, 29.0, 9.0, 0.0), STONE);
    for (x, y) in [(66.0, 120.0), (76.0, 138.0), (95.0, 152.0), (120.0, 160.0)] {
        camera.pen(Vector::new(x, y)).fill(oval(0.0, 0.0, 10.0, 5.0, 4.0), STONE);
    }
    props::bone(camera.pen(Vector::new(306.0, 204.0)));
    let (pen, width, height) = camera.over(yard::FENCE);
    props::fence(pen, width, height);
    for hedge in yard::HEDGES {
        let (pen, width, height) = camera.over(hedge);
        props::hedge(pen, width, height);
    }
    for bounds in [yard::KENNEL, yard::HYDRANT].into_iter().chain(yard.dog().map(|dog| dog.bounds(yard.world()))) {
        shadow(camera, bounds);
    }
    props::kennel(camera.figure(yard::KENNEL, props::KENNEL_SIZE, [false; 2]));
    hydrant(camera, yard::HYDRANT);
    if let Some(the_dog) = yard.dog() {
        dog(camera, yard.world(), the_dog);
    }
}

pub fn lanes(camera: &Camera, lanes: &Lanes) {
    let world = lanes.world();
    camera.clear(super::course::SKY);
    for piece in outlines::in_view(camera, world, Filter::new().kinds(Kinds::SOLIDS)) {
        let Some(bounds) = world.bounds(piece.part.body) else { continue };
        let (pen, width, height) = camera.over(bounds);
        pen.inked([(slab(0.0, 0.0, width, height, 0.0), if width > height { hex(0xcf7a55) } else { WOOD })]);
    }
    for &place in &lanes.trail {
        let (pen, width, height) = camera.over(place);
        pen.fill(slab(0.0, 0.0, width, height, 2.0), Color32::from_white_alpha(150));
    }
    dog(camera, world, &lanes.sprinter);
    dog(camera, world, &lanes.walker);
    let captions = [
        (lanes.tunnelled(), "Tunnelled through the fence!", "70 pixels a move, at a thin fence (slow motion)"),
        (lanes.snagged(), "Snagged on a seam!", "Walking over separate bricks, under gravity"),
        (false, "", "Your turn: walk left, and dash at the fence"),
    ];
    for (floor, (wrong, fault, caption)) in sweep::FLOORS.into_iter().zip(captions) {
        let (text, color) = if wrong { (fault, RED) } else { (caption, INK) };
        camera.pen(Vector::new(sweep::FIELD.center().x, floor - 74.0)).text(0.0, 0.0, 12.0, text, color);
    }
}

/// A mown lawn with a sliding door, and every other solid but the `props` as a hedge.
fn park(camera: &Camera, world: &World, area: Rect, door: BodyId, props: &[BodyId]) {
    const WALL: Color32 = hex(0x3f8f4a);
    camera.clear(GRASS);
    for stripe in 0..9 {
        let mown = Rect::new(f64::from(stripe) * 80.0, 0.0, 40.0, area.height);
        camera.painter.rect_filled(camera.area(mown), 0.0, hex(0x9cd672));
    }
    if let Some(door) = world.bounds(door) {
        let (pen, width, height) = camera.over(door);
        pen.inked([(slab(0.0, 0.0, width, height, 0.0), WOOD)]);
        pen.line(&[[width / 2.0, 0.0], [width / 2.0, height]], 1.0, DARK_WOOD);
    }
    let others = [props, &[door]].concat();
    let filter = Filter::new().kinds(Kinds::SOLIDS).exclude(&others);
    let walls = outlines::in_view(camera, world, filter);
    walls.iter().for_each(|piece| outlines::fill(camera, piece, WALL));
    for (ends, _) in outlines::exposed_edges(world, &walls, filter) {
        outlines::stroke(camera, ends, 1.4, hex(0x28633a));
    }
    let beyond = Stroke::new(4000.0, WALL);
    camera.painter.rect_stroke(camera.area(area.grown(-4.0)), 0.0, beyond, StrokeKind::Outside);
}

pub fn horde(camera: &Camera, horde: &Horde) {
    park(camera, horde.world(), horde::MAZE, horde.gate, &[]);
    let scale = horde::CAT_RADIUS as f32 / 10.0;
    for (coat, center) in horde.cats.iter().filter_map(|&cat| horde.world().center(cat)).enumerate() {
        animals::cat(camera.pen(center).scaled(scale, scale), coat, true);
    }
}

pub fn arena(camera: &Camera, arena: &Arena) {
    let world = arena.world();
    park(camera, world, arena::PARK, arena.door, &[arena.hydrant]);
    hydrant(camera, arena::HYDRANT);
    for center in arena.bones.iter().filter_map(|&bone| world.center(bone)) {
        props::bone(camera.pen(center).at(0.0, (camera.seconds * 4.0).sin()));
    }

    let target = arena.dog().and_then(|dog| world.center(dog.body)).unwrap_or_default();
    for eye in arena.cats.iter().filter(|cat| cat.sees_dog).filter_map(|cat| world.center(cat.body)) {
        camera
            .painter
            .line_segment([camera.place(eye), camera.place(target)], Stroke::new(1.0, RED.gamma_multiply(0.4)));
    }
    for ball in &arena.balls {
        let Some(center) = world.center(ball.body) else { continue };
        let (radius, color) = (arena::BALL_RADIUS as f32, if ball.thrown > 0 { RED } else { hex(0x3d8fe0) });
        let radius = radius * camera.offset(Vector::new(1.0, 0.0)).x;
        camera.painter.circle(camera.place(center), radius - 0.8, color, Stroke::new(0.8, WHITE));
    }
    if let Some((center, degrees)) = world.position(arena.car.body).zip(world.angle(arena.car.body)) {
        props::car(camera.turn(camera.pen(center), center, degrees));
    }
    for (coat, cat) in arena.cats.iter().enumerate() {
        let Some(center) = world.center(cat.body) else { continue };
        animals::cat(camera.pen(center).scaled(0.8, 0.8), coat, cat.sees_dog);
        if cat.nap > 0 {
            camera.pen(center).text(7.0, -11.0, 9.0, "zZ", WHITE);
        }
    }
    let halo = if arena.clock < arena.safe_until { RED.gamma_multiply(0.6) } else { Color32::from_white_alpha(110) };
    camera.pen(target).fill(disc(0.0, 0.0, 15.0), halo);
}
