//! Drawing between fixed ticks.

use crate::support::*;
use bevy_time::TimeUpdateStrategy;

/// A dog that goes 8 a tick, with four frames to a tick. The first tick has just ended.
fn running_dog() -> (App, Entity) {
    let mut app = app();
    let dog = app.spawn((walker(), Interpolated::default()));
    let quarter = app.world().resource::<Time<Fixed>>().timestep() / 4;
    app.insert_resource(TimeUpdateStrategy::ManualDuration(quarter));
    app.add_systems(FixedUpdate, move |mut bodies: Bodies, transforms: Query<&Transform>| {
        assert_eq!(bodies.position(dog), Some(transforms.get(dog).unwrap().translation.truncate()));
        bodies.move_by(dog, vec2(8.0, 0.0)).unwrap();
    });
    drawn::<4>(&mut app, dog);
    (app, dog)
}

fn drawn<const FRAMES: usize>(app: &mut App, entity: Entity) -> [f32; FRAMES] {
    std::array::from_fn(|_| {
        app.update();
        app.edit::<GlobalTransform>(entity).translation().x
    })
}

#[test]
fn frames_show_even_steps_and_the_body_is_not_affected() {
    let (mut app, dog) = running_dog();
    assert_eq!(drawn(&mut app, dog), [2.0, 4.0, 6.0, 8.0, 10.0, 12.0]);
    assert_eq!(app.position(dog).x, 16.0);
}

#[test]
fn a_camera_in_update_sees_what_is_drawn() {
    let (mut app, dog) = running_dog();
    let camera = app.spawn(at(0.0, 0.0));
    app.add_systems(Update, move |mut transforms: Query<&mut Transform>| {
        *transforms.get_mut(camera).unwrap() = *transforms.get(dog).unwrap();
    });
    assert_eq!(drawn(&mut app, camera), [2.0, 4.0, 6.0, 8.0, 10.0]);
}

#[test]
fn a_child_is_drawn_with_its_parent_but_is_not_dragged_by_it() {
    let (mut app, dog) = running_dog();
    let nose = app.spawn((ChildOf(dog), Body::sensor(square(2.0)), at(6.0, 0.0)));
    assert_eq!(drawn(&mut app, nose), [8.0, 10.0, 12.0, 14.0, 16.0]);
    assert_eq!(app.position(nose).x, 22.0);
}

#[test]
fn a_written_transform_is_shown_at_once() {
    let (mut app, dog) = running_dog();
    drawn::<1>(&mut app, dog);
    app.edit::<Transform>(dog).translation.x = 100.0;
    assert_eq!(drawn(&mut app, dog), [100.0, 100.0, 100.0, 102.0]);
}

#[test]
fn a_teleport_within_a_tick_leaves_no_trail() {
    let (mut app, dog) = running_dog();
    let warp = move |mut bodies: Bodies| bodies.teleport(dog, vec2(100.0, 0.0)).unwrap();
    app.add_systems(FixedPostUpdate, warp.before(HydrantSystems::Finish).run_if(run_once));
    assert_eq!(drawn(&mut app, dog), [2.0, 4.0, 6.0, 100.0, 100.0, 100.0, 100.0, 100.0, 102.0]);
}

#[test]
fn without_the_component_a_body_is_drawn_where_it_is() {
    let (mut app, dog) = running_dog();
    drawn::<1>(&mut app, dog);
    app.world_mut().entity_mut(dog).remove::<Interpolated>();
    assert_eq!(drawn(&mut app, dog), [8.0, 8.0, 16.0, 16.0]);
}
