//! Blocking between two shapes. Each takes the mover and then the obstacle, and replies, if they overlapped, with the
//! mover's new position and the library's answer.

use crate::reply::{Reply, answer, reply};
use crate::request::Request;
use hydrant::Vector;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn block_rectangle(shapes: &[f64]) -> Reply {
    let mut request = Request::new(shapes);
    let mut mover = request.rect();
    answer(&hydrant::block_rectangle(&mut mover, &request.rect()).map(|side| (mover.min(), side)))
}

#[wasm_bindgen]
pub fn block_circle(shapes: &[f64]) -> Reply {
    let mut request = Request::new(shapes);
    let mut mover = request.circle();
    answer(&hydrant::block_circle(&mut mover, &request.circle()).map(|normal| (Vector::new(mover.x, mover.y), normal)))
}

#[wasm_bindgen]
pub fn block_shape(shapes: &[f64]) -> Reply {
    let mut request = Request::new(shapes);
    let mut mover = request.shape();
    let pushed = hydrant::block_shape(&mut mover, &request.shape());
    reply(&pushed.map(|pushed| pushed.map(|by| (mover.position(), by))))
}
