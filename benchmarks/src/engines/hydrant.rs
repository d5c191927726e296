//! Hydrant, through its ordinary public calls.

use super::{Engine, Rollback};
use crate::game::{Call, Form, Game};
use crate::scene::{SIDE, Scene, Solid, TILE, Vec2};
use hydrant::*;

const LEVEL: u32 = 1;
const ACTORS: u32 = 2;

pub struct Hydrant {
    pub world: World,
    pub actors: Vec<BodyId>,
    call: Call,
}

pub fn shape(solid: &Solid) -> Shape {
    match *solid {
        Solid::Box([x, y], [w, h], 0.0) => Rect::new(x - w, y - h, 2.0 * w, 2.0 * h).into(),
        Solid::Box(centre, [w, h], angle) => {
            Shape::polygon([[-w, -h], [w, -h], [w, h], [-w, h]]).rotated(angle.to_degrees()).at(centre)
        }
        Solid::Circle([x, y], radius) => Circle::new(x, y, radius).into(),
        Solid::Ground(corners) => Shape::polygon(corners),
        Solid::Outline(ref points) => Shape::polygon(points.iter().copied()),
    }
}

pub fn actor_shape(form: Form, scale: f64) -> Shape {
    let [width, height] = form.half().map(|half| 2.0 * half * scale);
    match form {
        Form::Box(_) => Rect::new(0.0, 0.0, width, height).into(),
        Form::Circle(_) => Circle::new(0.0, 0.0, width / 2.0).into(),
        Form::Capsule(_) => Capsule::new(0.0, 0.0, width, height).into(),
    }
}

fn actor(game: Game, scale: f64) -> Body {
    let body = Body::actor(actor_shape(game.form, scale));
    let body = body.origin(Origin::Center).layer(ACTORS).mask(if game.actors_block { LEVEL | ACTORS } else { LEVEL });
    match game.call {
        _ if game.is_platformer() => body.platformer(Platformer::new()),
        Call::Assisted => body.corner_assist(4.0 * scale),
        _ => body,
    }
}

impl Hydrant {
    /// Adds the scene's actors to a world that has its scenery, and `scale` units to a pixel.
    pub fn populate(mut world: World, scene: &Scene, scale: f64) -> Self {
        let placed = |at: &Vec2| actor(scene.game, scale).at(at.map(|v| v * scale));
        let actors = scene.actors.iter().map(|at| world.insert(placed(at)).unwrap()).collect();
        Self { world, actors, call: scene.game.call }
    }
}

impl Engine for Hydrant {
    fn new(scene: &Scene) -> Self {
        let level: Vec<Shape> = if scene.tiles.is_empty() {
            scene.solids.iter().map(shape).collect()
        } else {
            let cells: Vec<u16> = scene.tiles.iter().map(|&full| full.into()).collect();
            vec![TileGrid::from_cells(SIDE as u32, [TILE, TILE], cells).into()]
        };
        let mut world = World::new();
        for shape in level {
            world.insert(Body::solid(shape).layer(LEVEL)).unwrap();
        }
        Self::populate(world, scene, 1.0)
    }

    #[inline]
    fn move_by(&mut self, actor: usize, delta: Vec2) -> (Vec2, bool) {
        let (actor, options) = (self.actors[actor], MoveOptions::new());
        let respond = |part: &Part| if part.user_data == 7 { Response::Ignore } else { Response::Slide };
        let moved = match self.call {
            Call::Plain | Call::Assisted => self.world.move_by(actor, delta),
            Call::Callback => self.world.move_with(actor, delta, options.respond(&respond)),
            Call::NoSnap => self.world.move_with(actor, delta, options.snap(false)),
            Call::Stop => self.world.move_with(actor, delta, options.response(Response::Stop)),
        };
        moved.map(|moved| (moved.position.into(), moved.touching.floor)).unwrap()
    }

    fn cast_ray(&mut self, origin: Vec2, delta: Vec2) -> Option<f64> {
        self.world.cast_ray(origin, delta, Filter::new().mask(LEVEL)).unwrap().map(|hit| hit.fraction)
    }

    fn count_in_circle(&mut self, [x, y]: Vec2, radius: f64) -> usize {
        self.world.in_shape(Circle::new(x, y, radius), Filter::new()).unwrap().len()
    }
}

impl Rollback for Hydrant {
    type Snapshot = World;

    fn save(&self, snapshot: &mut World) {
        snapshot.clone_from(&self.world);
    }

    fn restore(&mut self, snapshot: &World) {
        self.world.clone_from(snapshot);
    }
}
