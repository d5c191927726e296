//! Prints a crate's public API from its rustdoc JSON, for `.ci/api`.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let json = std::env::args_os().nth(1).ok_or("usage: list-api RUSTDOC_JSON")?;
    // Blanket implementations follow from the rest. Auto traits stay, since losing `Send` is a break.
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
    print!("{api}");
    Ok(())
}
