//! `hydrant play`

use crate::level_args::LevelArgs;
use crate::output::Output;
use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hydrant_playground::{Error, Mode, Options, Scene, Start};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(clap::Args, Default)]
pub struct Args {
    /// A Tiled or LDtk level, or a scenario (.toml)
    file: Option<PathBuf>,
    /// The built-in scene to start in
    #[arg(long, value_name = "NAME", conflicts_with = "file", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Scene::ALL.map(Scene::name)).try_map(|name| name.parse::<Scene>()))]
    scene: Option<Scene>,
    /// Write a picture of the scene to this PNG file, and quit
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    #[command(flatten)]
    level: LevelArgs,
    /// Walk in eight directions, seen from above
    #[arg(long, conflicts_with = "platformer")]
    top_down: bool,
    /// Run and jump, seen from the side
    #[arg(long)]
    platformer: bool,
}

impl Args {
    fn start(&self) -> Result<Start> {
        let mode = self.top_down.then_some(Mode::TopDown).or(self.platformer.then_some(Mode::Platformer));
        let start = match self.file.clone() {
            None => Start::Scene(self.scene.unwrap_or_default()),
            Some(path) if crate::run::is_scenario(&path) => Start::Scenario(path),
            Some(path) => {
                let (level, project) = (self.level.level.clone(), self.level.project.clone());
                return Ok(Start::Level { path, rules: self.level.rules(), level, project, mode });
            }
        };
        ensure!(
            mode.is_none() && self.level == LevelArgs::default(),
            "--solid, --one-way, --sensor, --level, --project, --top-down and --platformer need a Tiled or LDtk file to play"
        );
        Ok(start)
    }
}

pub fn run(args: &Args, out: &mut Output) -> Result<ExitCode> {
    let mut options = Options::new(args.start()?);
    options.screenshot.clone_from(&args.screenshot);
    match hydrant_playground::play(options) {
        Err(Error::NoDisplay(_)) if args.file.is_none() && args.screenshot.is_none() => {
            writeln!(out, "There is no display to open a window on, so here is the yard in words.\n")?;
            writeln!(out, "{}", hydrant_playground::walk_round_the_hydrant()?.trim_end())?;
        }
        result => result?,
    }
    Ok(ExitCode::SUCCESS)
}
