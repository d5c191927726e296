//! Reading and changing one body, which is given by its slot and generation.

use crate::reply::{Reply, answer, reply};
use crate::request::{Request, Setting, id};
use crate::world::RawWorld;
use alloc::vec::Vec;
use hydrant::Reshape;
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

    pub fn cell_at(&self, slot: u32, generation: u32, x: f64, y: f64) -> Reply {
        answer(&self.0.cell_at(id(slot, generation), [x, y]))
    }

    pub fn cell_bounds(&self, slot: u32, generation: u32, column: u32, row: u32) -> Reply {
        answer(&self.0.cell_bounds(id(slot, generation), [column, row]))
    }

    pub fn set_tile(&mut self, slot: u32, generation: u32, column: u32, row: u32, value: u16) -> Reply {
        reply(&self.0.set_tile(id(slot, generation), [column, row], value))
    }

    pub fn set(&mut self, slot: u32, generation: u32, setting: &[f64]) -> Reply {
        let (world, body) = (&mut self.0, id(slot, generation));
        reply(&match Request::new(setting).setting() {
            Setting::Enabled(enabled) => world.set_enabled(body, enabled),
            Setting::Layer(layer) => world.set_layer(body, layer),
            Setting::Mask(mask) => world.set_mask(body, mask),
            Setting::OneWay(open) => world.set_one_way(body, open),
            Setting::Platformer(settings) => world.set_platformer(body, settings),
            Setting::CornerAssist(distance) => world.set_corner_assist(body, distance),
            Setting::PushableBy(layers) => world.set_pushable_by(body, layers),
            Setting::Detects(kinds) => world.set_detects(body, kinds),
            Setting::Host(host) => world.set_attached_to(body, host),
            Setting::Carrier(carrier) => world.set_carrier(body, carrier),
            Setting::UserData(data) => world.set_user_data(body, data),
        })
    }

    /// Replies whether the shape was taken.
    pub fn set_shape(&mut self, slot: u32, generation: u32, shape: &[f64], cells: Vec<u16>, force: bool) -> Reply {
        let (body, shape) = (id(slot, generation), Request::with_cells(shape, cells).shape());
        reply(&if force {
            self.0.force_shape(body, shape).map(|()| true)
        } else {
            self.0.set_shape(body, shape).map(|answer| answer == Reshape::Done)
        })
    }

    pub fn remove(&mut self, slot: u32, generation: u32) -> Reply {
        reply(&self.0.remove(id(slot, generation)))
    }
}
