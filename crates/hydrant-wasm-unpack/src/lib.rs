//! Unpacks the JavaScript package's WebAssembly, which LZMA makes a quarter smaller than gzip does. Browsers have no
//! decoder for it, and one in JavaScript takes several times as long.

#![cfg(target_arch = "wasm32")]
#![cfg_attr(target_arch = "wasm32", no_std)]

extern crate alloc;

#[path = "../../hydrant-wasm/src/runtime.rs"]
mod runtime;

use alloc::{vec, vec::Vec};
use lzma_rust2::{LzmaReader, Read};
use wasm_bindgen::prelude::wasm_bindgen;

/// The `length` bytes that a `.lzma` file holds.
#[wasm_bindgen]
pub fn unpack(packed: &[u8], length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    let mut reader = LzmaReader::new_mem_limit(packed, u32::MAX, None).expect("the build packed it");
    // An engine swaps in its optimised code only between calls.
    bytes.chunks_mut(4096).for_each(|chunk| reader.read_exact(chunk).expect("the build packed it"));
    bytes
}
