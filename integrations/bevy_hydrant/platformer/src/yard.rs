//! The level, and its flat-coloured sprites.

use crate::{Bone, Dog, Faller, KENNEL, Lift};
use bevy_camera::prelude::*;
use bevy_color::Color;
use bevy_ecs::prelude::*;
use bevy_hydrant::prelude::*;
use bevy_math::prelude::*;
use bevy_shape::prelude::*;
use bevy_sprite::prelude::*;
use bevy_transform::prelude::*;

const CELL: f32 = 32.0;
const MAP: [&str; 10] = [
    "#............................#",
    "#............................#",
    "#............................#",
    "#........................#####",
    "#............................#",
    "#............................#",
    "#............................#",
    "#...........####.............#",
    "#...........####.............#",
    "##############################",
];

const EARTH: Color = Color::srgb_u8(120, 82, 52);
const WOOD: Color = Color::srgb_u8(201, 143, 78);
const FUR: Color = Color::srgb_u8(240, 160, 50);

pub fn spawn(mut commands: Commands) {
    commands.spawn((Camera2d, Transform::from_xyz(KENNEL.x, 160.0, 0.0)));
    spawn_ground(&mut commands);

    let walker = |shape| Body::actor(shape).platformer(Platformer::new().step_height(4.0));
    let head = (Sprite::from_color(FUR, vec2(14.0, 12.0)), Transform::from_xyz(14.0, 12.0, 0.0));
    commands.spawn((Dog, block(walker, KENNEL, vec2(32.0, 24.0), FUR), children![head]));
    commands.spawn((
        Faller::default(),
        block(|shape| walker(shape).pushable(), vec2(560.0, 48.0), Vec2::splat(32.0), WOOD),
    ));
    commands.spawn(block(Body::solid, vec2(176.0, 52.0), vec2(20.0, 40.0), Color::srgb_u8(214, 58, 47)));
    commands.spawn(block(|shape| Body::solid(shape).one_way(Side::Top), vec2(448.0, 176.0), vec2(96.0, 8.0), WOOD));
    let lift = Lift { heights: [40.0, 240.0], speed: 64.0 };
    commands.spawn((lift, block(Body::solid, vec2(752.0, 40.0), vec2(96.0, 16.0), Color::srgb_u8(80, 80, 90))));
    for place in [vec2(448.0, 108.0), vec2(448.0, 192.0), vec2(880.0, 236.0)] {
        commands.spawn((Bone, block(Body::sensor, place, vec2(20.0, 8.0), Color::WHITE)));
    }

    let (size, degrees) = (vec2(160.0, 16.0), 30.0_f32);
    commands.spawn((
        Body::solid(Rectangle::from_size(size)).turns(true),
        Sprite::from_color(EARTH, size),
        Transform::from_xyz(319.0, 49.0, 0.0).with_rotation(Quat::from_rotation_z(degrees.to_radians())),
    ));
}

fn block(body: impl Fn(Rectangle) -> Body, center: Vec2, size: Vec2, color: Color) -> (Body, Sprite, Transform) {
    (body(Rectangle::from_size(size)), Sprite::from_color(color, size), Transform::from_translation(center.extend(1.0)))
}

/// One body however many cells it has, with its bottom-left corner at the origin.
fn spawn_ground(commands: &mut Commands) {
    let counts = uvec2(MAP[0].len() as u32, MAP.len() as u32);
    let cells: Vec<u16> = MAP.iter().rev().flat_map(|row| row.bytes()).map(|cell| u16::from(cell == b'#')).collect();
    let center = counts.as_vec2() * CELL / 2.0;
    for (index, _) in (0..).zip(&cells).filter(|&(_, &cell)| cell == 1) {
        let place = (uvec2(index % counts.x, index / counts.x).as_vec2() + 0.5) * CELL;
        commands.spawn((Sprite::from_color(EARTH, Vec2::splat(CELL)), Transform::from_translation(place.extend(0.0))));
    }
    let grid = TileGrid::from_cells(counts.x, Vec2::splat(CELL), cells);
    commands.spawn((Body::solid(grid), Transform::from_translation(center.extend(0.0))));
}
