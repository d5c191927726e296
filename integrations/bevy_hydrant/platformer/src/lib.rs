//! A dog fetches bones past a crate, a ramp, a plank and a lift.
//!
//! The arrow keys run, Space jumps, and Down+Space drops through a plank.

mod yard;

use bevy_app::prelude::*;
use bevy_camera::prelude::*;
use bevy_color::Color;
use bevy_ecs::prelude::*;
use bevy_hydrant::hydrant_controller::{Buttons, Controller, Settings};
use bevy_hydrant::prelude::*;
use bevy_input::prelude::*;
use bevy_math::prelude::*;
use bevy_time::prelude::*;
use bevy_transform::prelude::*;

/// Where the dog starts, and comes back to when it is crushed.
pub const KENNEL: Vec2 = Vec2::new(80.0, 44.0);

/// The whole game. It needs only time, transforms and a keyboard.
pub struct PlatformerPlugin;

impl Plugin for PlatformerPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(HydrantPlugin::default())
            .insert_resource(ClearColor(Color::srgb_u8(110, 170, 210)))
            .add_systems(Startup, yard::spawn)
            .add_systems(FixedUpdate, (move_lifts, steer, fall).chain())
            .add_systems(Update, follow_dog)
            .add_observer(take_bone)
            .add_observer(revive);
    }
}

/// The player.
#[derive(Component)]
#[require(Faller)]
pub struct Dog;

/// What the dog is after.
#[derive(Component)]
pub struct Bone;

/// Goes up and down between two heights.
#[derive(Component)]
#[require(Interpolated)]
pub struct Lift {
    heights: [f32; 2],
    speed: f32,
}

/// The dog, or a crate, whose buttons nobody presses.
#[derive(Component)]
#[require(Interpolated)]
pub struct Faller {
    controller: Controller,
    buttons: Buttons,
}

impl Default for Faller {
    fn default() -> Self {
        // A jump is 114 high and takes 0.35 s to the top, and a run is 240 a second. Bevy's fixed rate is 64.
        let settings = Settings::new(114.0, 0.35, 240.0).ticks_per_second(64.0);
        Self { controller: Controller::new(settings), buttons: Buttons::NONE }
    }
}

fn move_lifts(mut bodies: Bodies, mut lifts: Query<(Entity, &mut Lift)>, time: Res<Time>) -> Result {
    for (entity, mut lift) in &mut lifts {
        let height = bodies.move_by(entity, Vec2::Y * lift.speed * time.delta_secs())?.position.y;
        let has_arrived = if lift.speed > 0.0 { height >= lift.heights[1] } else { height <= lift.heights[0] };
        if has_arrived {
            lift.speed = -lift.speed;
        }
    }
    Ok(())
}

fn steer(dog: Single<(&mut Faller, &mut Transform), With<Dog>>, keys: Res<ButtonInput<KeyCode>>) {
    let (mut faller, mut transform) = dog.into_inner();
    let x = f64::from(keys.pressed(KeyCode::ArrowRight)) - f64::from(keys.pressed(KeyCode::ArrowLeft));
    let y = keys.pressed(KeyCode::ArrowDown).into();
    faller.buttons = Buttons { x, y, jump: keys.pressed(KeyCode::Space), dash: false };
    transform.scale.x = faller.controller.facing() as f32;
}

fn fall(mut bodies: Bodies, mut fallers: Query<(Entity, &mut Faller)>) -> Result {
    for (entity, mut faller) in &mut fallers {
        let buttons = faller.buttons;
        bodies.control(entity, &mut faller.controller, buttons)?;
    }
    Ok(())
}

fn take_bone(event: On<SensorEvent>, bones: Query<(), With<Bone>>, dogs: Query<(), With<Dog>>, mut commands: Commands) {
    if bones.contains(event.sensor) && dogs.contains(event.body) {
        commands.entity(event.sensor).despawn();
    }
}

fn revive(crush: On<CrushEvent>, mut fallers: Query<(&mut Faller, &mut Transform)>) {
    if let Ok((mut faller, mut transform)) = fallers.get_mut(crush.actor) {
        faller.controller.reset();
        transform.translation = KENNEL.extend(transform.translation.z);
    }
}

fn follow_dog(dog: Single<&Transform, With<Dog>>, mut camera: Single<&mut Transform, (With<Camera2d>, Without<Dog>)>) {
    camera.translation.x = dog.translation.x;
}
