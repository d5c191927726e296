//! The program, run as users run it.

mod inspect;
// Only on these does taking away the display's variables keep a window from opening.
#[cfg(all(unix, not(target_os = "macos")))]
mod play;
mod run;

use std::path::Path;
use std::process::{Command, Output};

struct Ran {
    code: i32,
    stdout: String,
    stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code().expect("the program was killed"), stdout, stderr }
    }
}

/// The program, in the project's root and with no display.
fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hydrant"));
    command.args(arguments).current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

fn hydrant(arguments: &[&str]) -> Ran {
    command(arguments).output().unwrap().into()
}

#[track_caller]
fn assert_refused(ran: &Ran, cause: &str) {
    assert_eq!(ran.code, 2, "{}", ran.stderr);
    assert!(ran.stderr.split_once("error: ").is_some_and(|(_, error)| error.contains(cause)), "{}", ran.stderr);
}

#[test]
fn help_lists_the_commands_and_a_wrong_one_is_refused() {
    let help = hydrant(&["--help"]);
    assert_eq!(help.code, 0);
    assert!(help.stdout.contains("\n  play ") && help.stdout.contains("\n  run "), "{}", help.stdout);
    assert_refused(&hydrant(&["fetch"]), "fetch");
    assert_refused(&hydrant(&["run"]), "PATH");
}
