//! Runs scenarios without building the window: `cargo run -p hydrant-scenario --example run -- [--moves] PATH...`
//!
//! `--moves` prints the library's result for every move.

use hydrant_scenario::{Error, Runner, Scenario, find_scenarios};
use std::process::ExitCode;

fn main() -> ExitCode {
    let (flags, paths): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|argument| argument == "--moves");
    let results = paths.iter().map(|path| run(path, !flags.is_empty()).inspect_err(|error| eprintln!("{error}")));
    if results.filter(|result| result != &Ok(true)).count() == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run(path: &str, print_moves: bool) -> Result<bool, Error> {
    let mut all_passed = true;
    for file in find_scenarios(path)? {
        let mut runner = Runner::new(Scenario::open(file)?)?;
        while let Some(tick) = runner.tick()? {
            for (body, moved) in tick.moves.iter().filter(|_| print_moves) {
                println!("tick {} {}: {moved:?}", tick.number, runner.stage().name(*body).unwrap_or_default());
            }
            if !tick.failures.is_empty() {
                tick.failures.iter().for_each(|failure| println!("{failure}"));
                all_passed = false;
                break;
            }
        }
    }
    Ok(all_passed)
}
