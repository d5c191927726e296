//! Build chores that cargo cannot do alone. Run them as `cargo xtask TASK`.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitCode};

const USAGE: &str = "\
Usage: cargo xtask TASK

Tasks:
  bench [WORKLOAD...] [--json]  Time Hydrant beside its peers; `bench --help` has more";

fn main() -> ExitCode {
    let mut arguments = env::args_os().skip(1);
    match arguments.next().as_ref().and_then(|task| task.to_str()) {
        Some("bench") => bench(arguments),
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

/// The benchmarks are a workspace of their own, whose cargo configuration applies only inside their folder.
fn bench(arguments: impl Iterator<Item = OsString>) -> ExitCode {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../benchmarks");
    let cargo = env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    match Command::new(cargo).current_dir(folder).args(["run", "--release", "--"]).args(arguments).status() {
        Ok(status) => status.code().and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from),
        Err(error) => {
            eprintln!("error: cannot run cargo: {error}");
            ExitCode::FAILURE
        }
    }
}
