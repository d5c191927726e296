//! Questions that take a filter.

use crate::callback::Callback;
use crate::reply::{Reply, reply};
use crate::request::Request;
use crate::world::RawWorld;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
impl RawWorld {
    /// Takes a filter and then the query's arguments. `QUERIES` in `js/src/codes.ts` names each `query`.
    pub fn query(&self, query: u32, request: &[f64], keep: Option<Callback>) -> Reply {
        let world = &self.0;
        Request::new(request).with_filter(keep, |it, filter| match query {
            0 => reply(&world.at_point(it.vector(), filter)),
            1 => reply(&world.in_shape(it.shape(), filter)),
            2 => reply(&world.cast_ray(it.vector(), it.vector(), filter)),
            3 => reply(&world.cast_ray_all(it.vector(), it.vector(), filter)),
            4 => reply(&world.cast_shape(it.shape(), it.vector(), filter)),
            5 => reply(&world.cast_shape_all(it.shape(), it.vector(), filter)),
            6 => reply(&world.outlines(it.rect(), filter)),
            7 => reply(&world.probe(it.id(), it.vector(), filter)),
            8 => reply(&world.fits(it.id(), it.vector(), it.shape(), filter)),
            9 => reply(&world.touches(it.id(), it.side(), filter)),
            10 => reply(&world.sensors_overlapping(it.id(), filter)),
            11 => reply(&world.is_way_clear(it.id(), it.vector(), it.vector(), filter)),
            _ => reply(&world.nearest(it.vector(), it.number(), filter)),
        })
    }
}
