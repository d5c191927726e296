//! A world as a whole.

use crate::reply::{Reply, answer, refuse, reply};
use crate::request::Request;
use alloc::vec::Vec;
use hydrant::World;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct RawWorld(pub(crate) World);

#[wasm_bindgen]
impl RawWorld {
    #[wasm_bindgen(constructor)]
    pub fn new(y_up: bool) -> Self {
        Self(if y_up { World::y_up() } else { World::new() })
    }

    pub fn is_y_up(&self) -> bool {
        self.0.is_y_up()
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// Each body's handle, kind and user data.
    pub fn bodies(&self) -> Reply {
        let describe = |body| self.0.info(body).map(|info| (body, (info.kind, info.user_data)));
        answer(&self.0.bodies().filter_map(describe).collect::<Vec<_>>())
    }

    pub fn insert(&mut self, body: &[f64], cells: Vec<u16>) -> Reply {
        reply(&self.0.insert(Request::with_cells(body, cells).body()))
    }

    pub fn next_event(&mut self) -> Reply {
        answer(&self.0.next_event())
    }

    pub fn event_count(&self) -> usize {
        self.0.event_count()
    }

    pub fn copy_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }

    /// Leaves `source` empty.
    pub fn take_from(&mut self, source: &mut Self) {
        self.0 = core::mem::take(&mut source.0);
    }

    pub fn checksum(&self) -> Reply {
        answer(&self.0.checksum())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.to_bytes()
    }

    pub fn load_bytes(&mut self, bytes: &[u8]) -> Reply {
        match World::from_bytes(bytes) {
            Ok(world) => self.0 = world,
            Err(error) => return refuse(&error),
        }
        self.bodies()
    }
}
