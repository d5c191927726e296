//! Drawing any world from what the library says is in it.

use eframe::egui::{Align2, Color32, FontId, Mesh, Pos2, Shape, Stroke, vec2};
use hydrant::{BodyId, Contact, Filter, Kind, Kinds, OneWays, Outline, Part, Rect, Vector, World};
use hydrant_levels::Level;
use hydrant_scenario::Stage;

use super::{
    Camera,
    pen::{INK, WHITE, hex},
    tile_art::level_point,
};

pub const PAPER: Color32 = hex(0xf3efe6);
const NORMAL: Color32 = hex(0xe0147a);

fn color(part: &Part) -> Color32 {
    match (part.kind, part.one_way) {
        (Kind::Sensor, _) => hex(0x9b4fd6),
        (Kind::Actor, _) => hex(0xf07800),
        (Kind::Solid, Some(_)) => hex(0x00997a),
        (Kind::Solid, None) => hex(0x2857c4),
    }
}

pub fn in_view(camera: &Camera, world: &World, filter: Filter) -> Vec<Outline> {
    world.outlines(camera.region(), filter.one_ways(OneWays::Solid)).unwrap_or_default()
}

pub fn of_body(world: &World, body: BodyId) -> Vec<Outline> {
    let everything = Filter::new().kinds(Kinds::ALL).one_ways(OneWays::Solid);
    let near = world.bounds(body).and_then(|bounds| world.outlines(bounds, everything).ok());
    near.into_iter().flatten().filter(|piece| piece.part.body == body).collect()
}

/// The bounds that a body would have if it were turned back to an angle of 0, about its position.
pub fn unturned_bounds(world: &World, body: BodyId) -> Option<Rect> {
    let (pivot, (sin, cos)) = (world.position(body)?, world.angle(body)?.to_radians().sin_cos());
    let bounds_of = |piece: &Outline| {
        let arms = piece.points.iter().map(|&point| point - pivot);
        let points = arms.map(|arm| pivot + Vector::new(arm.x * cos + arm.y * sin, arm.y * cos - arm.x * sin));
        points.map(|point| Rect::new(point.x, point.y, 0.0, 0.0).grown(piece.radius)).reduce(Rect::union)
    };
    of_body(world, body).iter().filter_map(bounds_of).reduce(Rect::union).or(world.bounds(body))
}

fn on_screen(camera: &Camera, outline: &Outline) -> Vec<Pos2> {
    outline.border().into_iter().map(|point| camera.place(point)).collect()
}

/// A bare mesh has no soft edge, so that no hairline shows between flush pieces.
pub fn fill(camera: &Camera, outline: &Outline, color: Color32) {
    let mut mesh = Mesh::default();
    for (n, point) in (0..).zip(on_screen(camera, outline)) {
        mesh.colored_vertex(point, color);
        if n >= 2 {
            mesh.add_triangle(0, n - 1, n);
        }
    }
    camera.painter.add(mesh);
}

/// Every piece of every body in view, coloured by kind.
pub fn outlines(camera: &Camera, world: &World) {
    for outline in in_view(camera, world, Filter::new().kinds(Kinds::ALL)) {
        let (points, color) = (on_screen(camera, &outline), color(&outline.part));
        fill(camera, &outline, color.gamma_multiply(0.22));
        camera.painter.add(match points[..] {
            [from, to] => Shape::line_segment([from, to], Stroke::new(2.5, color)),
            _ => Shape::closed_line(points, Stroke::new(1.2, color)),
        });
    }
}

/// A dot at each contact, with an arrow along its normal.
pub fn contacts(camera: &Camera, contacts: &[Contact]) {
    for contact in contacts {
        let (point, normal) = (camera.place(contact.point), camera.offset(contact.normal).normalized() * 34.0);
        camera.painter.arrow(point, normal, Stroke::new(5.0, WHITE));
        camera.painter.arrow(point, normal, Stroke::new(2.5, NORMAL));
        camera.painter.circle(point, 4.0, NORMAL, Stroke::new(1.5, WHITE));
    }
}

/// A world that has no art: its outlines and a level's points, on squared paper so that motion shows.
pub fn plan(camera: &Camera, world: &World, level: Option<&Level>, squared: bool) {
    let (region, screen) = (camera.region(), camera.painter.clip_rect());
    if squared {
        let spacing = (region.width.max(region.height) / 16.0).log2().floor().exp2();
        let stroke = Stroke::new(1.0, Color32::from_black_alpha(14));
        for n in 0..34 {
            let line = |from: f64| ((from / spacing).ceil() + f64::from(n)) * spacing;
            let crossing = camera.place(Vector::new(line(region.x), line(region.y)));
            camera.painter.vline(crossing.x, screen.y_range(), stroke);
            camera.painter.hline(screen.x_range(), crossing.y, stroke);
        }
    }
    outlines(camera, world);
    let Some(level) = level else { return };
    for object in level.objects() {
        let at = camera.place(level_point(object.bounds.center(), world.is_y_up()));
        if screen.contains(at) {
            camera.painter.circle_filled(at, 2.5, INK);
            let names = [&object.name, &object.class, &level.layers()[object.layer].name];
            label(camera, at, names.into_iter().find(|name| !name.is_empty()).map_or("", String::as_str));
        }
    }
}

pub fn names(camera: &Camera, stage: &Stage) {
    for (name, body) in stage.named() {
        if let Some(bounds) = stage.world().bounds(body) {
            label(camera, camera.area(bounds).center_top(), name);
        }
    }
}

fn label(camera: &Camera, at: Pos2, text: &str) {
    camera.painter.text(at - vec2(0.0, 4.0), Align2::CENTER_BOTTOM, text, FontId::proportional(12.0), INK);
}

/// The stretches of the pieces' borders that no piece covers, each with its outward normal.
pub fn exposed_edges(world: &World, pieces: &[Outline], filter: Filter) -> Vec<([Vector; 2], Vector)> {
    const LONGEST: f64 = 4.0;
    let mut exposed = Vec::new();
    for border in pieces.iter().map(Outline::border) {
        let inside = border.iter().fold(Vector::ZERO, |sum, &point| sum + point) * (1.0 / border.len() as f64);
        for (&from, &to) in border.iter().zip(border.iter().cycle().skip(1)) {
            let across = (Vector::new(to.y - from.y, from.x - to.x)).normalized();
            let normal = if across.dot(from - inside) < 0.0 { -across } else { across };
            let stretches = ((to - from).length() / LONGEST).ceil();
            let along = |n: f64| from + (to - from) * (n / stretches);
            let is_open = |n: f64| world.at_point(along(n + 0.5) + normal, filter).is_ok_and(|found| found.is_empty());
            let open: Vec<_> = (0..stretches as u32).map(f64::from).filter(|&n| is_open(n)).collect();
            let runs = open.chunk_by(|a, b| a + 1.0 == *b);
            exposed.extend(runs.map(|run| ([along(run[0]), along(run[0] + run.len() as f64)], normal)));
        }
    }
    exposed
}

/// A line with round ends, whose width is in world units.
pub fn stroke(camera: &Camera, ends: [Vector; 2], width: f64, color: Color32) {
    let (ends, width) = (ends.map(|end| camera.place(end)), camera.offset(Vector::new(width, 0.0)).x);
    camera.painter.line_segment(ends, Stroke::new(width, color));
    for end in ends {
        camera.painter.circle_filled(end, width / 2.0, color);
    }
}
