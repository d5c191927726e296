//! Puts the scenarios and their levels into the program, since WebAssembly has no files.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    const FOLDER: &str = "../../scenarios";
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut entries = String::new();
    for entry in walkdir::WalkDir::new(FOLDER).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(FOLDER)?.to_string_lossy().replace('\\', "/");
            entries += &format!("({name:?}, include_bytes!({:?})),\n", path.canonicalize()?);
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("files.rs"), format!("&[{entries}]"))?)
}
