use std::{io, path::PathBuf};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why the playground could not open, or could not do what was asked.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no display to open a window on. Holds the window system's reason.
    #[error("there is no display to open a window on: {0}")]
    NoDisplay(String),
    /// There is a display, but the window failed.
    #[error("the window could not be opened: {0}")]
    Window(String),
    /// No built-in scene has this name.
    #[error("there is no scene called {0:?}; the scenes are {names}", names = crate::Scene::ALL.map(crate::Scene::name).join(", "))]
    UnknownScene(String),
    /// A file could not be written.
    #[error("cannot write {}: {cause}", path.display())]
    Write {
        /// The file.
        path: PathBuf,
        /// Why not.
        cause: io::Error,
    },
    /// A scenario or a level could not be read or played.
    #[error(transparent)]
    Scenario(#[from] hydrant_scenario::Error),
    /// The library refused a call.
    #[error(transparent)]
    World(#[from] hydrant::Error),
}
