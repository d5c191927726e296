//! Paths and crowds.

use crate::callback::Callback;
use crate::reply::{Reply, Write, reply};
use crate::request::{Request, id};
use crate::world::RawWorld;
use alloc::vec::Vec;
use hydrant::{BodyId, Nearest};
use hydrant_paths::{Path, PathOptions, Pathfinder};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
#[derive(Default)]
pub struct RawPathfinder(Pathfinder);

#[wasm_bindgen]
impl RawPathfinder {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a filter, whether to use it, the greatest length, an actor and a goal.
    pub fn find(&mut self, world: &RawWorld, request: &[f64], keep: Option<Callback>) -> Reply {
        Request::new(request).with_filter(keep, |it, filter| {
            let options = if it.flag() { PathOptions::new().filter(filter) } else { PathOptions::new() };
            let options = options.max_length(it.number());
            reply(&self.0.find_with(&world.0, it.id(), it.vector(), options))
        })
    }

    pub fn toward(&mut self, world: &RawWorld, slot: u32, generation: u32, x: f64, y: f64) -> Reply {
        reply(&self.0.toward(&world.0, id(slot, generation), [x, y]))
    }
}

#[wasm_bindgen]
impl RawWorld {
    /// Takes each member's handle and wish.
    pub fn move_crowd(&mut self, request: &[f64]) -> Reply {
        let (members, _) = request.as_chunks::<4>();
        let actors: Vec<BodyId> =
            members.iter().map(|&[slot, generation, ..]| id(slot as u32, generation as u32)).collect();
        let deltas: Vec<[f64; 2]> = members.iter().map(|&[_, _, x, y]| [x, y]).collect();
        reply(&self.0.move_crowd(&actors, &deltas))
    }
}

impl Write for Path {
    fn write(&self, out: &mut Vec<f64>) {
        self.points.write(out);
        (self.length, self.complete).write(out);
    }
}

impl Write for Nearest {
    fn write(&self, out: &mut Vec<f64>) {
        (self.part, (self.point, self.distance)).write(out);
    }
}
