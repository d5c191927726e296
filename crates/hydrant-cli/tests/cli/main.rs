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

/// `.ci/api --bless` renews the listing.
#[test]
fn the_commands_and_flags_are_those_of_the_listing() {
    let help = |command: &[&str]| {
        let ran = hydrant(&[command, &["--help"]].concat());
        assert_eq!(ran.code, 0);
        format!(
            "$ {} --help\n{}\n",
            [&["hydrant"], command].concat().join(" "),
            ran.stdout.replace("hydrant.exe", "hydrant")
        )
    };
    let overview = help(&[]);
    let rows = overview.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands = rows.map_while(|row| row.split_whitespace().next()).filter(|&command| command != "help");
    let actual = commands.fold(overview.clone(), |text, command| text + &help(&[command]));

    let listing = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../xtask/api/listings/program.txt");
    if std::env::var_os("HYDRANT_BLESS").is_some() {
        std::fs::write(&listing, &actual).unwrap();
    }
    let listed = std::fs::read_to_string(listing).unwrap();
    assert!(listed.lines().eq(actual.lines()), "xtask/api/listings/program.txt does not match this:\n{actual}");
}

#[test]
fn a_wrong_command_is_refused() {
    assert_refused(&hydrant(&["fetch"]), "fetch");
    assert_refused(&hydrant(&["run"]), "PATH");
}
