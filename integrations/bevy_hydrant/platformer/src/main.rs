//! Opens the platformer in a window.

use bevy::prelude::*;
use bevy_hydrant::HydrantGizmosPlugin;
use hydrant_platformer::PlatformerPlugin;

fn main() -> AppExit {
    App::new().add_plugins((DefaultPlugins, PlatformerPlugin, HydrantGizmosPlugin)).run()
}
