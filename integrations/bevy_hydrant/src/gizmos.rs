//! Outlines, for debugging.

use crate::plugin::HydrantSystems;
use crate::world::CollisionWorld;
use bevy_app::prelude::*;
use bevy_color::Color;
use bevy_ecs::prelude::*;
use bevy_gizmos::prelude::*;
use bevy_math::{Rect, Vec2};
use bevy_reflect::Reflect;
use hydrant::{Filter, Kind, Kinds, Vector};

/// Draws each body just as it blocks. It needs Bevy's `GizmoPlugin`, which is among the `DefaultPlugins`.
#[derive(Debug, Default)]
pub struct HydrantGizmosPlugin;

impl Plugin for HydrantGizmosPlugin {
    fn build(&self, app: &mut App) {
        app.init_gizmo_group::<HydrantGizmos>().add_systems(PostUpdate, draw.after(HydrantSystems::Finish));
    }
}

/// The outlines' group in Bevy's `GizmoConfigStore`, where they are also turned on and off.
#[derive(GizmoConfigGroup, Reflect, Debug, Clone)]
#[non_exhaustive]
pub struct HydrantGizmos {
    /// What part of the world is drawn. By default all of it; in a large level, keep this to the camera's view.
    pub region: Rect,
    /// The colour of solids.
    pub solid: Color,
    /// The colour of one-way surfaces.
    pub one_way: Color,
    /// The colour of actors.
    pub actor: Color,
    /// The colour of sensors.
    pub sensor: Color,
}

impl Default for HydrantGizmos {
    fn default() -> Self {
        Self {
            region: Rect { min: Vec2::MIN, max: Vec2::MAX },
            solid: Color::WHITE,
            one_way: Color::srgb(1.0, 0.7, 0.1),
            actor: Color::srgb(0.2, 0.9, 0.3),
            sensor: Color::srgb(0.3, 0.7, 1.0),
        }
    }
}

fn draw(world: Res<CollisionWorld>, mut gizmos: Gizmos<HydrantGizmos>) -> Result {
    if !gizmos.config.enabled {
        return Ok(());
    }
    let style = gizmos.config_ext;
    let (min, max) = (style.region.min.as_dvec2(), style.region.max.as_dvec2());
    let region = hydrant::Rect::new(min.x, min.y, max.x - min.x, max.y - min.y);
    for outline in world.raw().outlines(region, Filter::new().kinds(Kinds::ALL))? {
        let color = match outline.part.kind {
            Kind::Solid if outline.part.one_way.is_some() => style.one_way,
            Kind::Solid => style.solid,
            Kind::Actor => style.actor,
            Kind::Sensor => style.sensor,
        };
        gizmos.lineloop_2d(outline.border().into_iter().map(Vector::to), color);
    }
    Ok(())
}
