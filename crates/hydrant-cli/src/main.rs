//! The `hydrant` program.

mod inspect;
mod level_args;
mod output;
mod play;
mod run;
mod svg;

use clap::{Parser, Subcommand};
use output::Output;
use std::io::Write;
use std::process::ExitCode;

/// The exit code for a file or an argument that could not be used. Clap gives the same.
const UNUSABLE: u8 = 2;

/// Makes solid things block movement in 2D games. With no command, it opens the yard.
#[derive(Parser)]
#[command(name = "hydrant", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Walk the dog round a built-in scene, a Tiled or LDtk level, or a scenario
    Play(play::Args),
    /// List a Tiled or LDtk level's layers, classes, properties and values, and what would block
    #[command(after_help = "Exits with 0 if the level can be read and every rule given matches, and otherwise with 2.")]
    Inspect(inspect::Args),
    /// Run scenario files and check what they expect
    #[command(after_help = "Exits with 0 if all passed, 1 if a check failed, and 2 if a file could not be used.")]
    Run(run::Args),
}

fn main() -> ExitCode {
    let mut out = Output::new();
    let result = match Cli::parse().command.unwrap_or_else(|| Command::Play(play::Args::default())) {
        Command::Play(args) => play::run(&args, &mut out),
        Command::Inspect(args) => inspect::run(&args, &mut out),
        Command::Run(args) => run::run(&args, &mut out),
    };
    let flushed = out.flush();
    result.and_then(|code| Ok(flushed.map(|()| code)?)).unwrap_or_else(|error| {
        output::note(format_args!("error: {error}"));
        ExitCode::from(UNUSABLE)
    })
}
