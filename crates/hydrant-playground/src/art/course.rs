//! The platformer level.

use eframe::egui::Color32;
use hydrant::{Filter, Kind, Kinds, OneWays, Outline, Part, Rect, Vector, World};

use super::{
    Camera,
    harbour::harbour,
    lawns::hydrant,
    outlines,
    pen::{GOLD, INK, Pen, WHITE, disc, hex, oval, polygon, scatter, slab},
    props::{self, DARK_WOOD, RED, STEEL, WOOD},
};
use crate::game::{
    Game,
    course::{self, Course},
};

pub const SKY: Color32 = hex(0xbfe4f7);
/// Below this there is only earth.
const UNDERGROUND: f64 = 290.0;
const EARTH: Color32 = hex(0xb5835a);
const DARK_EARTH: Color32 = hex(0x94653f);
pub const DARK_STEEL: Color32 = hex(0x66717e);

pub fn course(camera: &Camera, level: &Course) {
    let world = level.world();
    backdrop(camera);
    for (n, &(at, text)) in course::SIGNS.iter().enumerate() {
        sign(camera.pen(at.into()), text, n <= level.checkpoint);
    }
    let bounds = |body| world.bounds(body).unwrap_or_default();
    crusher(camera, bounds(level.crusher.body));
    harbour(camera, world, &level.harbour);

    let machines = [&level.crusher, &level.ferry, &level.lift, &level.harbour.ship, &level.harbour.cage];
    let props = [&machines.map(|machine| machine.body)[..], &[level.harbour.cage_roof, level.hydrant]].concat();
    let (ground, fittings): (Vec<_>, _) =
        outlines::in_view(camera, world, Filter::new().kinds(Kinds::SOLIDS | Kinds::SENSORS).exclude(&props))
            .into_iter()
            .partition(|piece| is_ground(&piece.part));
    let solids = Filter::new().kinds(Kinds::SOLIDS).exclude(&props).one_ways(OneWays::Ignore);
    earth(camera, world, &ground, solids, UNDERGROUND);
    fittings.iter().for_each(|piece| fitting(camera, piece));

    for platform in [level.ferry.body, level.lift.body] {
        let (pen, width, height) = camera.over(bounds(platform));
        pen.inked([(slab(0.5, 0.5, width - 1.0, height - 1.0, 1.5), GOLD)]);
        for x in [5.0, width / 2.0, width - 5.0] {
            pen.fill(disc(x, height / 2.0, 1.2), DARK_WOOD);
        }
    }
    for &body in &level.crates {
        props::wooden_crate(camera.figure(bounds(body), [20.0; 2], [false; 2]));
    }
    hydrant(camera, course::HYDRANT);
}

fn is_ground(part: &Part) -> bool {
    part.kind == Kind::Solid && part.one_way.is_none() && part.tag == 0
}

fn backdrop(camera: &Camera) {
    camera.clear(SKY);
    // What is far away follows the camera part of the way.
    let far = camera.pen(Vector::new(camera.region().center().x * 0.6, 0.0));
    for n in 0..20u8 {
        let (x, luck) = (f32::from(n) * 120.0 - 600.0, scatter(n.into()));
        props::cloud(far.at(x + 50.0 * luck, 40.0 + 110.0 * scatter(u32::from(n) + 40)).scaled(0.8, 0.8));
        far.fill(oval(x, 300.0, 100.0, 70.0 + 60.0 * luck, 0.0), hex(0xaedcc4));
    }
    let below = camera.area(Rect::new(camera.region().x, UNDERGROUND, camera.region().width, camera.region().height));
    camera.painter.rect_filled(below, 0.0, EARTH);
    let (pen, width, height) = camera.over(course::FLIP_ZONE);
    pen.fill(slab(0.0, 0.0, width, height, 0.0), hex(0xd6c4f5));
    for column in 0..(width / 25.0) as u8 {
        let y = 4.0 + (height - 12.0) * (1.0 - (camera.seconds * 0.6 + scatter(column.into())).fract());
        pen.at(12.0 + 25.0 * f32::from(column), y).line(&[[-4.0, 4.0], [0.0, 0.0], [4.0, 4.0]], 1.5, WHITE);
    }
}

/// Edges below `underground` are not drawn.
pub fn earth(camera: &Camera, world: &World, ground: &[Outline], filter: Filter, underground: f64) {
    ground.iter().for_each(|piece| outlines::fill(camera, piece, EARTH));
    for piece in ground.iter().filter(|piece| piece.points.len() == 4) {
        let Some(cell) = piece.part.cell else { continue };
        let luck = scatter(cell.column * 31 + cell.row * 977);
        if luck < 0.25 {
            let middle = camera.pen((piece.points[0] + piece.points[2]) * 0.5);
            middle.fill(oval(24.0 * luck - 3.0, 0.0, 1.4 + 5.0 * luck, 1.3, 0.0), DARK_EARTH);
        }
    }
    let mut edges = outlines::exposed_edges(world, ground, filter);
    edges.retain(|(ends, _)| ends[0].y.max(ends[1].y) < underground);
    for (grassy, width, sunk, color) in [(false, 1.0, 0.0, DARK_EARTH), (true, 3.6, 1.4, hex(0x62b548))] {
        for &(ends, _) in edges.iter().filter(|(_, normal)| (normal.y < -0.5) == grassy) {
            outlines::stroke(camera, ends.map(|end| end + Vector::new(0.0, sunk)), width, color);
        }
    }
}

/// Ice, belts, ladders, spikes, water and one-way planks.
fn fitting(camera: &Camera, piece: &Outline) {
    let corners = piece.points.iter().map(|point| Rect::new(point.x, point.y, 0.0, 0.0));
    let (pen, width, height) = camera.over(corners.reduce(Rect::union).unwrap_or_default());
    match piece.part.tag {
        course::ICE => {
            outlines::fill(camera, piece, hex(0x8fd8f2));
            pen.line(&[[0.0, 1.0], [width, 1.0]], 2.0, WHITE);
            pen.line(&[[4.0, 12.0], [9.0, 6.0]], 1.0, WHITE);
        }
        course::BELT => {
            outlines::fill(camera, piece, DARK_STEEL);
            pen.fill(disc(8.0, 10.0, 4.0), STEEL);
            pen.fill(disc(8.0, 10.0, 1.3), INK);
            let x = (camera.seconds * 60.0 * course::BELT_SPEED as f32).rem_euclid(width);
            pen.line(&[[x + 1.5, 0.6], [x - 1.0, 2.6], [x + 1.5, 4.6]], 1.3, GOLD);
        }
        course::LADDER => {
            for y in [4.0, 12.0] {
                pen.line(&[[2.0, y], [14.0, y]], 2.0, WOOD);
            }
            for x in [2.0, 14.0] {
                pen.line(&[[x, 0.0], [x, height]], 2.0, DARK_WOOD);
            }
        }
        course::SPIKES => {
            pen.inked([0.0, 8.0].map(|x| (polygon(&[[x + 0.7, height], [x + 4.0, 1.0], [x + 7.3, height]]), STEEL)));
        }
        course::WATER => outlines::fill(camera, piece, hex(0x3d8fe0).gamma_multiply(0.75)),
        _ if piece.part.one_way.is_some() => pen.inked([(slab(0.5, 0.5, width - 1.0, 4.0, 1.0), WOOD)]),
        _ => {}
    }
}

fn crusher(camera: &Camera, bounds: Rect) {
    let (pen, width, height) = camera.over(bounds);
    pen.inked([(slab(width / 2.0 - 4.0, -70.0, 8.0, 70.0, 0.0), STEEL)]);
    pen.inked([(slab(0.5, 0.5, width - 1.0, height - 1.0, 1.5), DARK_STEEL)]);
    pen.fill(slab(0.5, height - 7.5, width - 1.0, 7.0, 0.0), GOLD);
    for x in [1.0, 11.0, 21.0, 31.0] {
        pen.at(x, height - 7.5).fill(polygon(&[[0.0, 7.0], [4.0, 0.0], [8.0, 0.0], [4.0, 7.0]]), INK);
    }
}

fn sign(pen: Pen, text: &str, reached: bool) {
    let half = 5.0 + 1.8 * text.len() as f32;
    pen.inked([(slab(-1.0, -26.0, 2.0, 27.0, 0.0), DARK_WOOD)]);
    pen.inked([(slab(-half, -36.0, 2.0 * half, 12.0, 2.0), if reached { WHITE } else { hex(0xf1d5a5) })]);
    pen.text(0.0, -30.0, 7.0, text, if reached { RED } else { INK });
}
