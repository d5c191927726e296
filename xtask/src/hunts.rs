//! Long searches for faults, which CI has no time for. `docs/testing.md` says how to read their results.

use crate::process::{Result, root, run};
use crate::toolchain::own_cargo;
use std::ffi::OsString;
use std::fs;

/// What libFuzzer needs the compiler to count.
const COVERAGE: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table";

/// An actor that could slide does, nobody with room is crushed, and what is pressed comes to rest.
const LIVENESS: &[&str] = &["liveness::", "nobody_is_crushed", "a_constant_push", "comes_to_rest"];

fn number(argument: Option<OsString>, name: &str, default: u32) -> Result<u32> {
    let Some(argument) = argument else { return Ok(default) };
    let number = argument.to_str().and_then(|text| text.parse().ok()).filter(|&number| number > 0);
    Ok(number.ok_or_else(|| format!("{name} must be a whole number above 0, not {argument:?}"))?)
}

pub fn soak(mut arguments: impl Iterator<Item = OsString>) -> Result {
    let millions = u64::from(number(arguments.next(), "MILLIONS", 100)?);
    let test = |times: u64, names: &[&str]| {
        let mut cargo = own_cargo();
        cargo.current_dir(root()).env("HYDRANT_SOAK", times.to_string());
        cargo.args(["test", "--profile", "soak", "--package", "hydrant", "--test", "library"]);
        run(cargo.args(["--", "--no-capture"]).args(names))
    };
    // The test makes a tenth of a million moves.
    test(10 * millions, &["every_feature_at_once"])?;
    test(millions.div_ceil(5), LIVENESS)
}

pub fn fuzz(arguments: impl Iterator<Item = OsString>) -> Result {
    run_fuzzer("calls", 900, &[], arguments)
}

pub fn fuzz_levels(arguments: impl Iterator<Item = OsString>) -> Result {
    let examples = ["../crates/hydrant-levels/tests/fixtures", "../scenarios/editors/maps"];
    run_fuzzer("levels", 4096, &examples, arguments)
}

pub fn fuzz_saves(arguments: impl Iterator<Item = OsString>) -> Result {
    run_fuzzer("saves", 2048, &["../crates/hydrant/tests/library/saving"], arguments)
}

/// `examples` are folders of inputs to start from.
fn run_fuzzer(name: &str, longest: u32, examples: &[&str], mut arguments: impl Iterator<Item = OsString>) -> Result {
    let (seconds, folder) = (number(arguments.next(), "SECONDS", 600)?, root().join("fuzz"));
    let corpus = format!("target/corpus-{name}");
    fs::create_dir_all(folder.join(&corpus))?;
    let mut cargo = own_cargo();
    // Naming the target keeps the flags away from build scripts.
    cargo.current_dir(folder).env("RUSTFLAGS", COVERAGE);
    cargo.args(["run", "--release", "--bin", name, "--target", "host-tuple", "--"]);
    cargo.args(["-len_control=0", "-timeout=20", "-artifact_prefix=target/"]);
    cargo.args([format!("-max_len={longest}"), format!("-max_total_time={seconds}")]);
    match arguments.next() {
        Some(failure) => run(cargo.arg(failure)),
        None => run(cargo.arg(corpus).args(examples)),
    }
}

/// `.cargo/mutants.toml` has the files and the tests.
pub fn mutants(arguments: impl Iterator<Item = OsString>) -> Result {
    run(own_cargo().current_dir(root()).args(["mutants", "--package", "hydrant"]).args(arguments))
}
