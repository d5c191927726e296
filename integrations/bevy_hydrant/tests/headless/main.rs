//! The plugin in real apps with no window.

mod changes;
mod events;
#[cfg(feature = "gizmos")]
mod gizmos;
mod hierarchy;
mod interpolation;
#[cfg(feature = "level-assets")]
mod level_assets;
#[cfg(feature = "levels")]
mod levels;
mod moving;
mod queries;
mod rollback;
mod support;
mod together;
mod turning;
