//! Moving a body.

use crate::callback::Callback;
use crate::codes::RESPONSES;
use crate::reply::{Reply, answer, reply};
use crate::request::{Request, id};
use crate::world::RawWorld;
use hydrant::{_bindings, MoveOptions, Part};
use wasm_bindgen::prelude::wasm_bindgen;

/// Options come as the index of the response, then a bit to drop through and a bit not to snap.
fn options(code: usize, turn: f64) -> MoveOptions<'static> {
    MoveOptions::new().response(RESPONSES[code >> 2]).drop_through(code & 2 != 0).snap(code & 1 == 0).turn(turn)
}

#[wasm_bindgen]
#[allow(clippy::too_many_arguments, reason = "numbers cross the boundary more cheaply one by one than as a list")]
impl RawWorld {
    /// A move that is made cannot call back, since the game could not read the world meanwhile. So with a callback,
    /// JavaScript makes a dry run first, and the move is then given the answers that it noted.
    pub fn move_with(
        &mut self,
        slot: u32,
        generation: u32,
        x: f64,
        y: f64,
        turn: f64,
        code: usize,
        ask: Option<Callback>,
    ) -> Reply {
        with_options(options(code, turn), ask, |options| {
            reply(&self.0.move_with(id(slot, generation), [x, y], options))
        })
    }

    pub fn move_by(&mut self, slot: u32, generation: u32, x: f64, y: f64) -> Reply {
        reply(&self.0.move_by(id(slot, generation), [x, y]))
    }

    pub fn dry_run(
        &self,
        slot: u32,
        generation: u32,
        x: f64,
        y: f64,
        turn: f64,
        code: usize,
        ask: Option<Callback>,
    ) -> Reply {
        with_options(options(code, turn), ask, |options| {
            reply(&self.0.dry_run_with(id(slot, generation), [x, y], options))
        })
    }

    pub fn turn_by(&mut self, slot: u32, generation: u32, degrees: f64) -> Reply {
        reply(&self.0.turn_by(id(slot, generation), degrees))
    }

    pub fn move_together(&mut self, bodies: &[f64], x: f64, y: f64) -> Reply {
        reply(&self.0.move_together(&Request::new(bodies).list(Request::id), [x, y]))
    }

    pub fn set_angle(&mut self, slot: u32, generation: u32, degrees: f64) -> Reply {
        reply(&self.0.set_angle(id(slot, generation), degrees))
    }

    pub fn separate(&mut self, slot: u32, generation: u32) -> Reply {
        reply(&self.0.separate(id(slot, generation)))
    }

    pub fn teleport(&mut self, slot: u32, generation: u32, x: f64, y: f64) -> Reply {
        reply(&self.0.teleport(id(slot, generation), [x, y]))
    }
}

fn with_options(options: MoveOptions, callback: Option<Callback>, call: impl FnOnce(MoveOptions) -> Reply) -> Reply {
    let respond = callback.map(|callback| move |part: &Part| RESPONSES[callback.about(part)]);
    call(respond.as_ref().map_or(options, |respond| options.respond(respond)))
}

/// Takes a velocity, then each contact's normal and effect.
#[wasm_bindgen]
pub fn clip(request: &[f64]) -> Reply {
    let mut request = Request::new(request);
    let velocity = request.vector();
    let surfaces = (0..request.whole()).map(|_| (request.vector(), request.number() as u64));
    answer(&_bindings::clip(velocity, surfaces))
}
