use std::{fmt, path::PathBuf, str::FromStr};

use hydrant_levels::Rules;

use crate::Error;

/// How to open the playground.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Options {
    /// What the window opens on.
    pub start: Start,
    /// Writes a picture of the scene to this PNG file, and closes the window.
    pub screenshot: Option<PathBuf>,
}

impl Options {
    /// Opens on `start`, and stays open.
    pub fn new(start: Start) -> Self {
        Self { start, screenshot: None }
    }
}

/// Something to play.
#[derive(Debug, Clone)]
pub enum Start {
    /// A built-in scene.
    Scene(Scene),
    /// A scenario file, which plays its script and then hands over the keys.
    Scenario(PathBuf),
    /// A Tiled or LDtk file.
    Level {
        /// The file.
        path: PathBuf,
        /// What blocks. With no rule, the usual names are picked.
        rules: Rules,
        /// One level of an LDtk project, or one map of a Tiled world.
        level: Option<String>,
        /// The Tiled project to use, instead of the nearest.
        project: Option<PathBuf>,
        /// How the dog moves. With `None`, the file's hints decide.
        mode: Option<Mode>,
    },
}

/// How the dog moves in a level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Seen from above, in eight directions.
    TopDown,
    /// Seen from the side, with gravity.
    Platformer,
}

/// A built-in scene.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Scene {
    /// A dog and a hydrant.
    #[default]
    Yard,
    /// Tunnelling and seam snags, with and without the sweep.
    Sweep,
    /// A small top-down game.
    Arena,
    /// A platformer level.
    Platformer,
    /// A see-saw, a wheel, a swinging door, a planet and a loop.
    Turning,
    /// Cats that find their way to the dog.
    Horde,
}

impl Scene {
    /// Every scene, in the order of the window's list.
    pub const ALL: [Self; 6] = [Self::Yard, Self::Sweep, Self::Arena, Self::Platformer, Self::Turning, Self::Horde];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Yard => "yard",
            Self::Sweep => "sweep",
            Self::Arena => "arena",
            Self::Platformer => "platformer",
            Self::Turning => "turning",
            Self::Horde => "horde",
        }
    }
}

impl fmt::Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Scene {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.into_iter().find(|scene| scene.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| Error::UnknownScene(name.to_owned()))
    }
}
