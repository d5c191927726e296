//! Writes the JavaScript glue of each WebAssembly file given into a folder. It is apart from `xtask` so that the
//! other tasks need not build it.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let folder = arguments.next().ok_or("usage: bindgen FOLDER FILE.wasm...")?;
    for file in arguments {
        Bindgen::new().input_path(file).web(true)?.typescript(true).omit_default_module_path(true).generate(&folder)?;
    }
    Ok(())
}
