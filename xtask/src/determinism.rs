//! Runs the `determinism` program on every platform, and compares what it prints with the committed checksums.

use crate::process::{Result, output, root};
use crate::toolchain::{ARM64, WASM, cargo_for, own_cargo};
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

const CHECKSUMS: &str = "xtask/determinism/checksums.txt";
const ARM64_LINKER: &str = "aarch64-linux-gnu-gcc";

type Platform = (&'static str, fn() -> Result<Command>);
const PLATFORMS: [Platform; 3] = [("host", || Ok(own_cargo())), ("wasm", wasm), ("arm64", arm64)];

/// Each profile, with the optimisation levels to override in it.
const PROFILES: [(&str, &[(&str, u8)]); 2] = [
    // The library's own dependencies are optimised with it. The parsers of files would only take longer to build.
    ("release", &[("\"*\"", 0), ("hydrant-levels", 0), ("hydrant-scenario", 0), ("libm", 3), ("smallvec", 3)]),
    // The workspace optimises the library for its tests, but a game's debug build does not.
    ("dev", &[("hydrant", 0)]),
];

pub fn check(arguments: impl Iterator<Item = OsString>) -> Result {
    let (flags, chosen): (Vec<_>, Vec<_>) = arguments.partition(|argument| argument == "--bless");
    if let Some(unknown) = chosen.iter().find(|&name| PLATFORMS.iter().all(|platform| platform.0 != name)) {
        return Err(format!("{unknown:?} is not --bless, host, wasm or arm64").into());
    }
    let (file, mut must_bless) = (root().join(CHECKSUMS), !flags.is_empty());
    for (platform, cargo) in PLATFORMS.iter().filter(|(name, _)| chosen.is_empty() || chosen.contains(&name.into())) {
        for (profile, levels) in PROFILES {
            // Unoptimised and emulated, it would take over ten minutes.
            let levels = if (*platform, profile) == ("arm64", "dev") { &[("hydrant", 1)] } else { levels };
            let printed =
                checksums(cargo()?, profile, levels).map_err(|error| format!("{platform}, {profile}: {error}"))?;
            if std::mem::take(&mut must_bless) {
                fs::write(&file, &printed)?;
                println!("{platform}, {profile}: wrote {CHECKSUMS}");
                continue;
            }
            let committed = fs::read_to_string(&file).map_err(|error| format!("cannot read {CHECKSUMS}: {error}"))?;
            compare(&committed, &printed).map_err(|error| format!("{platform}, {profile}: {error}"))?;
            println!("{platform}, {profile}: all {} checksums match", printed.lines().count());
        }
    }
    Ok(())
}

fn wasm() -> Result<Command> {
    let mut cargo = cargo_for(WASM)?;
    cargo
        .env("CARGO_BUILD_TARGET", WASM)
        .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER", "node xtask/determinism/run.mjs");
    Ok(cargo)
}

fn arm64() -> Result<Command> {
    let libc = output(Command::new(ARM64_LINKER).arg("-print-file-name=libc.so.6"))?;
    let prefix = Path::new(libc.trim()).ancestors().nth(2).ok_or("the C library for ARM64 is not installed")?;
    let mut cargo = cargo_for(ARM64)?;
    cargo.env("CARGO_BUILD_TARGET", ARM64).env("QEMU_LD_PREFIX", prefix);
    cargo.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", ARM64_LINKER);
    cargo.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER", "qemu-aarch64");
    Ok(cargo)
}

fn checksums(mut cargo: Command, profile: &str, levels: &[(&str, u8)]) -> Result<String> {
    // Builds by different compilers would undo each other in one folder.
    let folder = if cargo.get_program() == own_cargo().get_program() { "own" } else { "conda" };
    cargo.current_dir(root()).args(["run", "--quiet", "--package", "determinism", "--profile", profile]);
    cargo.arg("--target-dir").arg(Path::new("target/determinism").join(folder));
    if profile == "dev" {
        // No feature may change a result.
        cargo.args(["--features", "hydrant/serde"]);
    }
    cargo.env("CARGO_INCREMENTAL", "0");
    for (package, level) in levels {
        cargo.arg("--config").arg(format!("profile.{profile}.package.{package}.opt-level={level}"));
    }
    output(&mut cargo)
}

fn compare(committed: &str, printed: &str) -> Result {
    let only_in = |text: &str, other: &str, mark: char| -> String {
        let lines = text.lines().filter(|&line| other.lines().all(|other| other != line));
        lines.map(|line| format!("{mark} {line}\n")).collect()
    };
    let differences = only_in(committed, printed, '-') + &only_in(printed, committed, '+');
    if differences.is_empty() {
        return Ok(());
    }
    let advice = "If behaviour or the scenarios were changed on purpose, run `cargo xtask determinism --bless`.";
    Err(format!("the checksums differ from {CHECKSUMS}:\n{differences}{advice}").into())
}

#[test]
fn a_changed_missing_or_extra_line_is_a_difference() {
    assert!(compare("1 a\r\n2 b\r\n", "1 a\n2 b\n").is_ok());
    for (printed, difference) in [("1 a\n3 b\n", "- 2 b\n+ 3 b"), ("1 a\n", "- 2 b"), ("1 a\n2 b\n3 c\n", "+ 3 c")] {
        assert!(compare("1 a\n2 b\n", printed).unwrap_err().to_string().contains(difference));
    }
}
