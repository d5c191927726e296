//! The boundary between Hydrant and its JavaScript package. Only `js/src` calls it, and that checks types first.
//!
//! Numbers cross it cheaply and objects do not. So a description comes in as a list of numbers (see `request`), and
//! an answer is left as a list of numbers in memory (see `reply`), from which JavaScript builds its objects.

#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only WebAssembly exports anything"))]
#![cfg_attr(target_arch = "wasm32", no_std)]

extern crate alloc;

mod bodies;
mod callback;
mod codes;
mod controller;
mod moves;
mod pairwise;
mod paths;
mod queries;
mod reply;
mod request;
#[cfg(target_arch = "wasm32")]
mod runtime;
mod shapes;
mod world;
