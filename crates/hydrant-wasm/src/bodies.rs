//! Reading and changing one body, which is given by its slot and generation.

use crate::reply::{Reply, answer, refuse, reply};
use crate::request::{Request, id};
use crate::world::RawWorld;
use alloc::vec::Vec;
use hydrant::{_bindings, Error, Reshape};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
impl RawWorld {
    pub fn contains(&self, slot: u32, generation: u32) -> bool {
        self.0.contains(id(slot, generation))
    }

    /// NaN for a body that was removed. Games read these two all the time, so they need no reply.
    pub fn x(&self, slot: u32, generation: u32) -> f64 {
        self.0.position(id(slot, generation)).map_or(f64::NAN, |position| position.x)
    }

    pub fn y(&self, slot: u32, generation: u32) -> f64 {
        self.0.position(id(slot, generation)).map_or(f64::NAN, |position| position.y)
    }

    pub fn angle(&self, slot: u32, generation: u32) -> f64 {
        self.0.angle(id(slot, generation)).unwrap_or(f64::NAN)
    }

    pub fn up(&self, slot: u32, generation: u32) -> Reply {
        answer(&self.0.up(id(slot, generation)))
    }

    pub fn bounds(&self, slot: u32, generation: u32) -> Reply {
        answer(&self.0.bounds(id(slot, generation)))
    }

    pub fn center(&self, slot: u32, generation: u32) -> Reply {
        answer(&self.0.center(id(slot, generation)))
    }

    pub fn info(&self, slot: u32, generation: u32) -> Reply {
        answer(&self.0.info(id(slot, generation)))
    }

    pub fn touching(&self, slot: u32, generation: u32) -> Reply {
        answer(&self.0.touching(id(slot, generation)))
    }

    pub fn floor(&self, slot: u32, generation: u32) -> Reply {
        answer(&self.0.floor(id(slot, generation)))
    }

    pub fn tile(&self, slot: u32, generation: u32, column: u32, row: u32) -> Option<u16> {
        self.0.tile(id(slot, generation), [column, row])
    }

    pub fn empty_tile(&self, slot: u32, generation: u32) -> Option<u16> {
        _bindings::empty_tile(&self.0, id(slot, generation))
    }

    pub fn cell_at(&self, slot: u32, generation: u32, x: f64, y: f64) -> Reply {
        answer(&self.0.cell_at(id(slot, generation), [x, y]))
    }

    pub fn cell_bounds(&self, slot: u32, generation: u32, column: u32, row: u32) -> Reply {
        answer(&self.0.cell_bounds(id(slot, generation), [column, row]))
    }

    pub fn set_tile(&mut self, slot: u32, generation: u32, column: u32, row: u32, value: u16) -> Reply {
        reply(&self.0.set_tile(id(slot, generation), [column, row], value))
    }

    pub fn set_info(&mut self, slot: u32, generation: u32, settings: &[f64]) -> Reply {
        let body = id(slot, generation);
        let Some(mut info) = self.0.info(body) else { return refuse(&Error::StaleHandle { argument: "body", body }) };
        Request::new(settings).settings(&mut info);
        reply(&self.0.set_info(body, info))
    }

    pub fn set_user_data(&mut self, slot: u32, generation: u32, user_data: u64) -> Reply {
        reply(&self.0.set_user_data(id(slot, generation), user_data))
    }

    /// Replies whether the shape was taken. With no `nudge`, it is forced.
    pub fn set_shape(
        &mut self,
        slot: u32,
        generation: u32,
        shape: &[f64],
        cells: Vec<u16>,
        nudge: Option<f64>,
    ) -> Reply {
        let (body, shape) = (id(slot, generation), Request::with_cells(shape, cells).shape());
        reply(&match nudge {
            Some(nudge) => self.0.set_shape_nudged(body, shape, nudge).map(|answer| answer == Reshape::Done),
            None => self.0.force_shape(body, shape).map(|()| true),
        })
    }

    pub fn remove(&mut self, slot: u32, generation: u32) -> Reply {
        reply(&self.0.remove(id(slot, generation)))
    }
}
