//! `hydrant run`

mod drawing;
mod trace;

use crate::UNUSABLE;
use crate::output::{Output, note};
use anyhow::{Result, ensure};
use drawing::Drawing;
use hydrant_scenario::{Error, Runner, Scenario, find_scenarios};
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Args {
    /// Scenario files, or folders to look for them in
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON line a tick, and send the report to standard error
    #[arg(long)]
    trace: bool,
    /// Draw one scenario's scene, with each actor's path
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

/// From best to worst, as exit codes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
enum Verdict {
    Passed = 0,
    Failed = 1,
    Unusable = UNUSABLE,
}

pub fn is_scenario(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

pub fn run(args: &Args, out: &mut Output) -> Result<ExitCode> {
    let each =
        |path| find_scenarios(path).map_or_else(|error| vec![Err(error)], |files| files.into_iter().map(Ok).collect());
    let files: Vec<Result<PathBuf, Error>> = args.paths.iter().flat_map(each).collect();
    if let Some(svg) = &args.svg {
        ensure!(!is_scenario(svg), "--svg needs a file to draw into, and {} looks like a scenario", svg.display());
        ensure!(files.len() == 1, "--svg draws one scenario, not {}", files.len());
    }
    let mut verdicts = Vec::new();
    for file in files {
        verdicts.push(match file.and_then(Scenario::open).and_then(Runner::new) {
            Ok(runner) => play(runner, args, out)?,
            Err(error) => unusable(&error),
        });
    }
    let passed = verdicts.iter().filter(|&&verdict| verdict == Verdict::Passed).count();
    report(format_args!("{passed} passed, {} failed", verdicts.len() - passed), args, out)?;
    Ok(ExitCode::from(verdicts.into_iter().max().unwrap_or(Verdict::Passed) as u8))
}

fn play(mut runner: Runner, args: &Args, out: &mut Output) -> Result<Verdict> {
    for warning in runner.stage().placed().into_iter().flat_map(|placed| placed.warnings()) {
        note(format_args!("warning: {warning}"));
    }
    let mut drawing = args.svg.as_ref().map(|file| (file, Drawing::new(runner.world())));
    let mut verdict = Verdict::Passed;
    // Only the first tick that fails is reported, but a trace or a drawing goes on to show what came of it.
    while verdict == Verdict::Passed || drawing.is_some() || (args.trace && out.is_open()) {
        let Some(tick) = runner.tick().inspect_err(|error| verdict = unusable(error)).unwrap_or(None) else { break };
        if args.trace && out.is_open() {
            writeln!(out, "{}", trace::line(&tick, runner.stage()))?;
        }
        if let Some((_, drawing)) = &mut drawing {
            drawing.follow(&tick, runner.world());
        }
        if verdict == Verdict::Passed && !tick.failures.is_empty() {
            tick.failures.iter().try_for_each(|failure| report(failure, args, out))?;
            verdict = Verdict::Failed;
        }
    }
    if let Some((file, drawing)) = drawing {
        drawing.picture(&runner)?.save(file)?;
    }
    Ok(verdict)
}

fn unusable(error: &Error) -> Verdict {
    note(format_args!("error: {error}"));
    Verdict::Unusable
}

/// A trace has standard output to itself.
fn report(line: impl Display, args: &Args, out: &mut Output) -> io::Result<()> {
    if args.trace {
        note(line);
        return Ok(());
    }
    writeln!(out, "{line}")
}
