//! Plays the game by its keys, with no window.

use KeyCode::{ArrowDown as Down, ArrowLeft as Left, ArrowRight as Right, Space};
use bevy_app::prelude::*;
use bevy_camera::prelude::*;
use bevy_ecs::prelude::*;
use bevy_hydrant::prelude::*;
use bevy_input::prelude::*;
use bevy_math::prelude::*;
use bevy_sprite::prelude::*;
use bevy_time::{TimePlugin, TimeUpdateStrategy};
use bevy_transform::prelude::*;
use hydrant_platformer::{Bone, Dog, Faller, KENNEL, Lift, PlatformerPlugin};

struct Game(App);

impl Game {
    fn new() -> Self {
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), TimePlugin, TransformPlugin, PlatformerPlugin));
        app.init_resource::<ButtonInput<KeyCode>>().insert_resource(TimeUpdateStrategy::FixedTimesteps(1)).update();
        Self(app)
    }

    fn all<F: bevy_ecs::query::QueryFilter>(&mut self) -> Vec<Entity> {
        self.0.world_mut().query_filtered::<Entity, F>().iter(self.0.world()).collect()
    }

    fn place<F: bevy_ecs::query::QueryFilter>(&mut self) -> Vec2 {
        let entity = self.all::<F>()[0];
        self.0.world().get::<GlobalTransform>(entity).unwrap().translation().truncate()
    }

    fn dog(&mut self) -> Vec2 {
        self.place::<With<Dog>>()
    }

    fn bones(&mut self) -> usize {
        self.all::<With<Bone>>().len()
    }

    fn floor(&mut self) -> Option<Entity> {
        let dog = self.all::<With<Dog>>()[0];
        self.0.world().resource::<CollisionWorld>().floor(dog).map(|floor| floor.entity)
    }

    fn put_dog(&mut self, place: Vec2) {
        let dog = self.all::<With<Dog>>()[0];
        self.0.world_mut().get_mut::<Transform>(dog).unwrap().translation = place.extend(1.0);
    }

    #[track_caller]
    fn hold_until(&mut self, keys: &[KeyCode], is_done: impl Fn(&mut Self) -> bool) {
        let mut keyboard = self.0.world_mut().resource_mut::<ButtonInput<KeyCode>>();
        keyboard.reset_all();
        keys.iter().for_each(|&key| keyboard.press(key));
        for _ in 0..600 {
            self.0.update();
            if is_done(self) {
                return;
            }
        }
        panic!("holding {keys:?} left the dog at {}", self.dog());
    }
}

#[test]
fn the_dog_stops_at_the_hydrant_and_the_camera_with_it() {
    let mut game = Game::new();
    game.hold_until(&[Right], |game| game.dog().x >= 150.0);
    (0..10).for_each(|_| game.0.update());
    assert_eq!((game.dog(), game.place::<With<Camera2d>>().x), (vec2(150.0, 44.0), 150.0));
}

#[test]
fn every_bone_can_be_fetched() {
    let mut game = Game::new();
    game.hold_until(&[Right], |game| game.dog().x > 120.0);
    game.hold_until(&[Right, Space], |game| game.dog().x > 190.0);
    game.hold_until(&[Right], |game| game.bones() == 2);
    game.hold_until(&[Space], |game| game.bones() == 1);
    game.hold_until(&[], |game| game.floor().is_some() && game.dog().y == 192.0);
    game.hold_until(&[Down, Space], |game| game.dog().y == 108.0);

    game.hold_until(&[Right], |game| game.dog().x > 660.0);
    game.hold_until(&[], |game| game.place::<With<Lift>>().y < 50.0);
    game.hold_until(&[Right, Space], |game| game.dog().x > 740.0);
    game.hold_until(&[], |game| game.dog().y > 230.0);
    game.hold_until(&[Right], |game| game.bones() == 0);
}

#[test]
fn the_dog_pushes_the_crate_up_to_the_wall() {
    let mut game = Game::new();
    game.put_dog(vec2(640.0, 44.0));
    game.hold_until(&[Left], |game| game.place::<(With<Faller>, Without<Dog>)>().x == 528.0);
    assert_eq!(game.dog(), vec2(560.0, 44.0));
}

#[test]
fn a_dog_crushed_by_the_lift_wakes_in_its_kennel() {
    let mut game = Game::new();
    game.hold_until(&[], |game| game.place::<With<Lift>>().y > 100.0);
    game.put_dog(vec2(752.0, 44.0));
    game.hold_until(&[], |game| game.dog().x == 752.0);
    game.hold_until(&[], |game| game.dog() == KENNEL);
}

#[test]
fn each_sprite_covers_its_body() {
    let mut game = Game::new();
    let world = game.0.world_mut();
    let mut sprites = world.query_filtered::<(Entity, &Sprite, &Transform), With<Body>>();
    assert_eq!(sprites.iter(world).count(), 9);
    for (entity, sprite, transform) in sprites.iter(world) {
        let half = sprite.custom_size.unwrap() / 2.0;
        let corners = [half, -half, half * vec2(1.0, -1.0), half * vec2(-1.0, 1.0)];
        let corners = corners.map(|corner| transform.transform_point(corner.extend(0.0)).truncate());
        let drawn = corners.into_iter().fold(Rect::EMPTY, |rect, corner| rect.union_point(corner));
        let bounds = world.resource::<CollisionWorld>().bounds(entity).unwrap();
        assert!(
            drawn.min.abs_diff_eq(bounds.min, 1e-3) && drawn.max.abs_diff_eq(bounds.max, 1e-3),
            "{drawn:?} {bounds:?}"
        );
    }
}
