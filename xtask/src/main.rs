//! Build chores that cargo cannot do alone. Run them as `cargo xtask TASK`.

mod determinism;
mod hunts;
mod js;
mod process;
mod toolchain;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask TASK

Tasks:
  bench [WORKLOAD...] [--json] [--no-lto]
                                Time Hydrant beside its peers; `bench --help` has more
  determinism [--bless] [host] [wasm] [arm64]
                                Check that each platform gives the committed checksums; --bless rewrites them first
  fuzz [SECONDS] [FILE]         Let libFuzzer choose sequences of calls (600 s), or replay a failure that it saved
  fuzz-levels [SECONDS] [FILE]  The same for Tiled and LDtk files
  fuzz-saves [SECONDS] [FILE]   The same for saved worlds
  js                            Rebuild the JavaScript package in js/dist
  mutants [OPTION...]           Change the geometry and motion code, to see what the tests miss; needs cargo-mutants
  soak [MILLIONS]               Make random moves under the oracle (100 million)";

fn main() -> ExitCode {
    let mut arguments = env::args_os().skip(1);
    match arguments.next().as_ref().and_then(|task| task.to_str()) {
        Some("bench") => bench(arguments),
        Some("determinism") => report(determinism::check(arguments)),
        Some("fuzz") => report(hunts::fuzz(arguments)),
        Some("fuzz-levels") => report(hunts::fuzz_levels(arguments)),
        Some("fuzz-saves") => report(hunts::fuzz_saves(arguments)),
        Some("js") => report(js::build()),
        Some("mutants") => report(hunts::mutants(arguments)),
        Some("soak") => report(hunts::soak(arguments)),
        Some("help" | "--help" | "-h") => {
            println!("{USAGE}");
            ExitCode::SUCCESS
        }
        _ => {
            eprintln!("{USAGE}");
            ExitCode::from(2)
        }
    }
}

fn report(outcome: process::Result) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

/// The benchmarks are a workspace of their own. They run in this folder, so that relative paths work.
fn bench(arguments: impl Iterator<Item = OsString>) -> ExitCode {
    let (folder, mut cargo) = (process::root().join("benchmarks"), toolchain::own_cargo());
    let (no_lto, arguments): (Vec<_>, Vec<_>) = arguments.partition(|argument| argument == "--no-lto");
    let profile = if no_lto.is_empty() { "release" } else { "no-lto" };
    cargo.args(["run", "--profile", profile, "--manifest-path"]).arg(folder.join("Cargo.toml"));
    match cargo.arg("--config").arg(folder.join(".cargo/config.toml")).arg("--").args(arguments).status() {
        Ok(status) => status.code().and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from),
        Err(error) => {
            eprintln!("error: cannot run cargo: {error}");
            ExitCode::FAILURE
        }
    }
}
