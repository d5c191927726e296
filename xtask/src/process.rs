//! Runs other programs, with errors that name them.

use std::path::Path;
use std::process::{Command, Stdio};

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The top of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the checkout")
}

/// Runs a program, which prints where this one does.
pub fn run(command: &mut Command) -> Result {
    output(command.stdout(Stdio::inherit())).map(drop)
}

/// Runs a program, and gives its standard output.
pub fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let done = command.stderr(Stdio::inherit()).output().map_err(|error| format!("cannot run {program}: {error}"))?;
    if !done.status.success() {
        let last_words = String::from_utf8_lossy(&done.stdout);
        return Err(format!("{program} failed ({})\n{last_words}", done.status).trim_end().into());
    }
    Ok(String::from_utf8(done.stdout)?)
}
