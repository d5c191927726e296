//! Hydrant, as a game would call it, with its default settings.

use crate::scene::{SIDE, Scene, TILE};
use crate::{Engine, Moved, Rays, Rollback, Vec2};
use hydrant::{Body, BodyId, Capsule, Filter, Origin, Platformer, Rect, Shape, TileGrid, Vector, World};

const LEVEL: u32 = 1;
const WALKERS: u32 = 2;

pub struct Hydrant {
    world: World,
    actors: Vec<BodyId>,
}

fn level(scene: &Scene) -> Vec<Shape> {
    if scene.tiles.is_empty() {
        let boxes =
            scene.solids.iter().map(|r| Rect::new(r.min[0], r.min[1], r.max[0] - r.min[0], r.max[1] - r.min[1]));
        boxes.map(Shape::from).chain(scene.pieces().map(Shape::polygon)).collect()
    } else {
        let cells: Vec<u16> = scene.tiles.iter().map(|&solid| solid.into()).collect();
        vec![TileGrid::from_cells(SIDE as u32, [TILE, TILE], cells).into()]
    }
}

fn actor(scene: &Scene, [x, y]: Vec2) -> Body {
    let [width, height] = scene.actor_size;
    let body = if scene.ground.is_empty() {
        Body::actor(Rect::new(x, y, width, height))
    } else {
        // The drivers go by the minimum corner.
        let half = Vector::new(width / 2.0, height / 2.0);
        Body::actor(Capsule::new(x + half.x, y + half.y, width, height)).origin(Origin::Offset(-half))
    };
    if scene.top_down { body } else { body.platformer(Platformer::new()).layer(WALKERS).mask(LEVEL) }
}

impl Engine for Hydrant {
    fn new(scene: &Scene) -> Self {
        let mut world = World::new();
        for shape in level(scene) {
            world.insert(Body::solid(shape).layer(LEVEL)).expect("the level is valid");
        }
        let actors =
            scene.actors.iter().map(|&at| world.insert(actor(scene, at)).expect("the actor is valid")).collect();
        Self { world, actors }
    }

    #[inline]
    fn move_by(&mut self, actor: usize, delta: Vec2) -> Moved {
        let moved = self.world.move_by(self.actors[actor], delta).expect("the move is valid");
        Moved { position: moved.position.into(), on_floor: moved.touching.floor }
    }
}

impl Rays for Hydrant {
    #[inline]
    fn cast_ray(&self, origin: Vec2, delta: Vec2) -> Option<f64> {
        let hit = self.world.cast_ray(origin, delta, Filter::new().mask(LEVEL)).expect("the ray is valid");
        hit.map(|hit| hit.fraction)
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
