//! Asking the game about a part.

use crate::reply::{Reply, answer};
use hydrant::Part;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// The game's function, wrapped so that it never throws.
    #[wasm_bindgen(typescript_type = "{ ask(part: number): number }")]
    pub type Callback;

    #[wasm_bindgen(method)]
    fn ask(this: &Callback, part: Reply) -> usize;
}

impl Callback {
    pub fn about(&self, part: &Part) -> usize {
        self.ask(answer(part))
    }
}
