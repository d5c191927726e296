//! Rebuilds `js/dist`, the JavaScript package that is committed for those who have no Rust.

use crate::process::{Result, root, run};
use crate::toolchain::{WASM, cargo_for, own_cargo};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

const CRATES: [&str; 3] = ["hydrant-wasm", "hydrant-wasm-levels", "hydrant-wasm-unpack"];
/// With this, code that is built for size is nearly as fast as with `opt-level = "s"`, and smaller.
const INLINING: &str = "-Cllvm-args=-inline-threshold=55";

pub fn build() -> Result {
    let (js, target) = (root().join("js"), root().join("target/js"));
    let flags = [path_remappings()?, vec![INLINING.into()]].concat().join("\x1f");
    // One by one, so that no crate gets the features of another's dependencies.
    for name in CRATES {
        let mut cargo = cargo_for(WASM)?;
        cargo.current_dir(root()).env("CARGO_ENCODED_RUSTFLAGS", &flags);
        run(cargo
            .args(["build", "--package", name, "--profile", "wasm", "--target", WASM, "--target-dir"])
            .arg(&target))?;
    }

    let built = CRATES.map(|name| target.join(WASM).join("wasm").join(name.replace('-', "_")).with_extension("wasm"));
    let mut bindgen = own_cargo();
    bindgen.current_dir(root()).args(["run", "--package", "bindgen", "--"]);
    run(bindgen.arg(js.join("src/generated")).args(built))?;

    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    run(Command::new(npm).current_dir(&js).args(["install", "--no-audit", "--no-fund"]))?;
    run(Command::new("node").current_dir(&js).arg("build/bundle.js"))
}

/// Panic messages hold the paths of sources, which must not tell of the machine that built them.
fn path_remappings() -> Result<Vec<String>> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = fs::read_dir(home.ok_or("cannot find cargo's folder; set CARGO_HOME")?.join("registry/src"));
    let folders = registries.into_iter().flatten().flatten().map(|entry| entry.path());
    Ok(folders.map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect())
}
