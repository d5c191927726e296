//! The lines that Bevy's renderer would be handed.

use crate::support::*;
use bevy_asset::{AssetPlugin, Assets};
use bevy_gizmos::prelude::*;

fn drawn(app: &mut App) -> Vec<(Vec2, bevy_color::LinearRgba)> {
    app.update();
    let assets = app.world().resource::<Assets<GizmoAsset>>();
    let lines = assets.iter().flat_map(|(_, asset)| asset.strip_positions.iter().zip(&asset.strip_colors));
    lines.filter(|(point, _)| point.is_finite()).map(|(point, &color)| (point.truncate(), color)).collect()
}

#[test]
fn outlines_are_drawn_by_kind_within_the_region() {
    use bevy_asset::AssetApp;

    let mut app = App::new();
    app.add_plugins((TaskPoolPlugin::default(), AssetPlugin::default())).init_asset::<GizmoAsset>();
    app.init_resource::<bevy_gizmos::GizmoHandles>().add_plugins((HydrantPlugin::default(), HydrantGizmosPlugin));
    app.spawn((Body::solid(Rectangle::new(4.0, 2.0)), at(10.0, 20.0)));
    app.spawn((Body::sensor(Circle::new(5.0)), at(500.0, 0.0)));

    let style = HydrantGizmos::default();
    let (solid, sensor): (Vec<_>, Vec<_>) = drawn(&mut app).into_iter().partition(|line| line.1 == style.solid.into());
    let corners = [vec2(8.0, 19.0), vec2(12.0, 19.0), vec2(12.0, 21.0), vec2(8.0, 21.0)];
    assert!(corners.iter().all(|&corner| solid.iter().any(|line| line.0 == corner)), "{solid:?}");
    assert!(solid.iter().all(|line| corners.contains(&line.0)), "{solid:?}");
    assert!(sensor.len() > 32);
    for (point, color) in sensor {
        assert!((point.distance(vec2(500.0, 0.0)) - 5.0).abs() < 1e-3 && color == style.sensor.into());
    }

    let mut store = app.world_mut().resource_mut::<GizmoConfigStore>();
    store.config_mut::<HydrantGizmos>().1.region = Rect::new(0.0, 0.0, 50.0, 50.0);
    assert_eq!(drawn(&mut app), solid);
}
