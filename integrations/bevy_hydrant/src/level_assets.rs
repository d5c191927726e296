//! Levels through Bevy's asset server, which also works on the web.

use crate::levels::{LevelPart, insert};
use bevy_app::prelude::*;
use bevy_asset::io::Reader;
use bevy_asset::{Asset, AssetApp, AssetLoader, AssetPath, Assets, Handle, LoadContext};
use bevy_ecs::prelude::*;
use bevy_reflect::TypePath;
use bevy_transform::components::Transform;
use hydrant_levels::{Level, Loader, Rules, Step};
use serde::{Deserialize, Serialize};
use std::io;
use std::sync::Arc;

/// Lets the asset server load [`LevelAsset`]s, and fills each [`LevelRoot`]. Add it after Bevy's `AssetPlugin`.
#[derive(Debug, Default)]
pub struct HydrantLevelsPlugin;

impl Plugin for HydrantLevelsPlugin {
    fn build(&self, app: &mut App) {
        app.init_asset::<LevelAsset>().register_asset_loader(LevelLoader).add_systems(PreUpdate, fill_roots);
    }
}

/// A Tiled map or world, or an LDtk project.
#[derive(Asset, TypePath, Debug, Clone)]
pub struct LevelAsset(pub Arc<Level>);

/// How a [`LevelAsset`] is loaded, as on [`Loader`].
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct LevelSettings {
    /// Loads the rooms of every world and depth.
    pub every_level: bool,
    /// The asset path of the `.tiled-project` that has the defaults of classes.
    pub project: Option<String>,
}

/// Gives its entity what [`insert_level`](crate::insert_level) would, once the level has loaded, and again when the level
/// or this component changes.
#[derive(Component, Debug, Clone)]
#[require(Transform, Tried)]
pub struct LevelRoot {
    level: Handle<LevelAsset>,
    rules: Option<Rules>,
    room: Option<String>,
}

impl LevelRoot {
    /// The whole level, by its conventions.
    pub fn new(level: Handle<LevelAsset>) -> Self {
        Self { level, rules: None, room: None }
    }

    /// Says what blocks.
    #[must_use]
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules: Some(rules), ..self }
    }

    /// Takes one room alone, where it lies among the others.
    #[must_use]
    pub fn room(self, name: impl Into<String>) -> Self {
        Self { room: Some(name.into()), ..self }
    }
}

/// The level that a root was last filled from, or failed to be.
#[derive(Component, Default)]
struct Tried(Option<Arc<Level>>);

fn fill_roots(
    mut commands: Commands,
    assets: Res<Assets<LevelAsset>>,
    roots: Query<(Entity, Ref<LevelRoot>, &mut Tried)>,
) {
    for (entity, root, mut tried) in roots {
        let Some(LevelAsset(level)) = assets.get(&root.level) else {
            tried.0 = None;
            continue;
        };
        if root.is_changed() || !tried.0.as_ref().is_some_and(|tried| Arc::ptr_eq(tried, level)) {
            tried.0 = Some(level.clone());
            commands.entity(entity).queue(refill(level.clone(), LevelRoot::clone(&root)));
        }
    }
}

/// If the new level cannot be inserted, the old one stays.
fn refill(level: Arc<Level>, root: LevelRoot) -> impl EntityCommand<Out = Result> {
    move |mut entity: EntityWorldMut| -> Result {
        let children = entity.get::<Children>().map_or(&[][..], |children| children).iter().copied();
        let old: Vec<Entity> = children.filter(|&child| entity.world().get::<LevelPart>(child).is_some()).collect();
        let rules = root.rules.unwrap_or_else(|| level.conventions());
        insert(&mut entity, level, root.room.as_deref(), &rules)?;
        entity.world_scope(|world| old.into_iter().for_each(|part| _ = world.despawn(part)));
        Ok(())
    }
}

#[derive(TypePath)]
struct LevelLoader;

impl AssetLoader for LevelLoader {
    type Asset = LevelAsset;
    type Settings = LevelSettings;
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        settings: &LevelSettings,
        context: &mut LoadContext<'_>,
    ) -> Result<LevelAsset> {
        let own = context.path().clone();
        let loader = if settings.every_level { Loader::new().every_level() } else { Loader::new() };
        let mut step = settings.project.iter().fold(loader, Loader::project).start(own.path())?;
        loop {
            step = match step {
                Step::File(request) if request.path() == own.path() => {
                    let mut bytes = Vec::new();
                    let outcome = reader.read_to_end(&mut bytes).await;
                    request.answer(outcome.map(|_| bytes))?
                }
                // Reading through the context makes a change to a tileset reload the level.
                Step::File(request) => {
                    let path =
                        AssetPath::from_path_buf(request.path().to_owned()).with_source(own.source().clone_owned());
                    let bytes = context.read_asset_bytes(path).await;
                    request.answer(bytes.map_err(io::Error::other))?
                }
                // The web cannot list folders, and a level must not load one way there and another on the desktop.
                Step::Folder(request) => {
                    request.answer(Err(io::Error::other("assets are loaded without listing any")))?
                }
                Step::Done(level) => return Ok(LevelAsset(Arc::from(level))),
            };
        }
    }

    fn extensions(&self) -> &[&str] {
        &["tmx", "tmj", "world", "ldtk"]
    }
}
