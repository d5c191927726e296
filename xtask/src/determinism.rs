//! Checks that the library builds for other targets.

use crate::process::{Result, root, run};
use crate::toolchain::{ARM64, WASM, cargo_for};

pub fn check() -> Result {
    [WASM, ARM64].into_iter().try_for_each(|target| {
        let arguments = ["check", "--package", "hydrant", "--target-dir", "target/cross", "--target", target];
        run(cargo_for(target)?.current_dir(root()).args(arguments))
    })
}
