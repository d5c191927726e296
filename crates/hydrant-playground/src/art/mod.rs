//! The pictures. They show a game, and never change it.

mod animals;
mod camera;
mod course;
mod fair;
mod harbour;
mod lawns;
mod outlines;
mod pen;
mod props;
mod tile_art;

use eframe::egui::{Color32, Shape, Stroke};
use hydrant::{BodyId, Rect, Side, Vector, World};

pub use camera::Camera;
pub use outlines::{contacts, outlines};
pub use tile_art::TileArt;

use crate::game::{Playing, build::Form, dog::Dog};

pub fn scene(camera: &Camera, playing: &Playing, tile_art: &TileArt) {
    let (game, world) = (playing.game(), playing.game().world());
    match playing {
        Playing::Yard(yard) => return lawns::yard(camera, yard),
        Playing::Lanes(lanes) => lawns::lanes(camera, lanes),
        Playing::Arena(arena) => lawns::arena(camera, arena),
        Playing::Course(level) => course::course(camera, level),
        Playing::Fair(scene) => fair::fair(camera, scene),
        Playing::Horde(horde) => lawns::horde(camera, horde),
        Playing::Script(_) | Playing::Level(_) => {
            let background = playing.level().and_then(|level| level.background()).filter(|_| tile_art.is_complete());
            camera.clear(background.map_or(outlines::PAPER, |[r, g, b]| Color32::from_rgb(r, g, b)));
            let art_drawn = playing.level().is_some_and(|level| tile_art.draw(camera, level, world.is_y_up()));
            if !art_drawn || !tile_art.is_complete() {
                outlines::plan(camera, world, playing.level(), !art_drawn);
            }
            if let Playing::Script(_) = playing {
                outlines::names(camera, game.stage());
            }
        }
    }
    if let Some(the_dog) = game.dog() {
        dog(camera, world, the_dog);
    }
}

/// Draws the way that the dog's centre has yet to go. It is red if it ends short of where the dog was sent.
fn errand(camera: &Camera, world: &World, dog: &Dog) {
    let Some((origin, center)) = world.position(dog.body).zip(world.center(dog.body)) else { return };
    let Some(&end) = dog.errand.points.back() else { return };
    let place = |point: Vector| camera.place(point + (center - origin));
    let points: Vec<_> = [origin].iter().chain(&dog.errand.points).copied().map(place).collect();
    let color = if dog.errand.is_complete { pen::GOLD } else { props::RED };
    camera.painter.line(points.clone(), Stroke::new(5.0, pen::INK));
    camera.painter.line(points, Stroke::new(3.0, color));
    camera.painter.circle(place(end), 6.0, color, Stroke::new(1.0, pen::INK));
}

/// Draws the dog in its body, and at its angle. A body of quite another shape gets a dog that fits inside it.
fn dog(camera: &Camera, world: &World, dog: &Dog) {
    errand(camera, world, dog);
    let Some(mut bounds) = outlines::unturned_bounds(world, dog.body) else { return };
    if dog.build.is_some_and(|build| build.form != Form::Box) {
        bounds = bubble(camera, world, dog.body, bounds);
    }
    let up = world.info(dog.body).and_then(|info| info.platformer).map(|settings| settings.up);
    let (width, height) = (bounds.width.min(2.5 * bounds.height), bounds.height.min(bounds.width / 1.2));
    let spare = bounds.height - height;
    let y = match up {
        None => bounds.y + spare / 2.0,
        Some(up) if (up == Side::Bottom) == world.is_y_up() => bounds.y + spare,
        Some(_) => bounds.y,
    };
    let place = Rect::new(bounds.center().x - width / 2.0, y, width, height);
    let pen = camera.figure(place, animals::DOG_SIZE, [dog.faces_left, up == Some(Side::Bottom)]);
    let (pivot, degrees) = world.position(dog.body).zip(world.angle(dog.body)).unwrap_or_default();
    animals::dog(camera.turn(pen, pivot, degrees), (dog.paces as f32 * 0.35).sin(), camera.seconds);
}

/// Draws the capsule or circle that fills `bounds` before it is turned, and gives the room in it for a dog.
fn bubble(camera: &Camera, world: &World, body: BodyId, bounds: Rect) -> Rect {
    for piece in outlines::of_body(world, body) {
        let border = piece.border().into_iter().map(|point| camera.place(point)).collect();
        camera.painter.add(Shape::convex_polygon(border, Color32::from_white_alpha(110), Stroke::new(1.5, pen::INK)));
    }
    bounds.grown(-0.1 * bounds.width.min(bounds.height))
}
