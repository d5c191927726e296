//! Finds or installs a Rust that can build for WebAssembly and ARM64.

use crate::process::{Result, output, run};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub const WASM: &str = "wasm32-unknown-unknown";
pub const ARM64: &str = "aarch64-unknown-linux-gnu";
/// The oldest Rust that the crates support, so building with it checks that too.
const CONDA_RUST: &str = "1.94.0";

/// A `cargo` that can build for `target`: the user's own if it can already, else conda-forge's if micromamba is at
/// hand, else the user's own after `rustup target add`.
pub fn cargo_for(target: &str) -> Result<Command> {
    if !has_target("rustc".as_ref(), target) {
        if output(Command::new("micromamba").arg("--version")).is_ok() {
            return conda_cargo(target);
        }
        run(Command::new("rustup").args(["target", "add", target]))?;
    }
    Ok(own_cargo())
}

/// The `cargo` that started this program.
pub fn own_cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

fn has_target(rustc: &Path, target: &str) -> bool {
    output(Command::new(rustc).args(["--print", "target-libdir", "--target", target]))
        .is_ok_and(|folder| Path::new(folder.trim()).is_dir())
}

fn conda_cargo(target: &str) -> Result<Command> {
    let cache = cache_folder()?;
    let prefix = cache.join(format!("rust-{CONDA_RUST}"));
    let (bin, installed) = (prefix.join("bin"), prefix.join("installed"));
    fs::create_dir_all(&cache)?;
    // Another checkout may be installing it too.
    let lock = fs::File::create(cache.join("lock"))?;
    lock.lock()?;
    if !installed.exists() {
        if prefix.exists() {
            fs::remove_dir_all(&prefix)?;
        }
        let packages = ["rust".to_owned(), format!("rust-std-{WASM}"), format!("rust-std-{ARM64}")];
        run(Command::new("micromamba")
            .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
            .arg(&prefix)
            .args(packages.map(|package| format!("{package}={CONDA_RUST}"))))?;
        fs::write(installed, "")?;
    }
    if !has_target(&bin.join("rustc"), target) {
        return Err(format!("the Rust in {} cannot build for {target}", prefix.display()).into());
    }
    let mut cargo = Command::new(bin.join("cargo"));
    cargo.env("RUSTC", bin.join("rustc")).env("RUSTDOC", bin.join("rustdoc"));
    Ok(cargo)
}

/// Outside the checkout, so that a fresh clone finds what an earlier one installed.
fn cache_folder() -> Result<PathBuf> {
    let base = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(base.ok_or("there is no home folder to install Rust in; set XDG_CACHE_HOME")?.join("hydrant"))
}
