//! The platformer controller. JavaScript keeps its settings and its state, as numbers, and sends them with each update.

use crate::reply::{Reply, Write, answer, reply};
use crate::request::Request;
use crate::world::RawWorld;
use alloc::vec::Vec;
use hydrant::Result;
use hydrant_controller::{Buttons, Controller, Material, Settings, parts_in_reach};
use wasm_bindgen::prelude::wasm_bindgen;

/// In the order of `NUMBERS` in `js/src/controller-settings.ts`.
fn numbers(it: &mut Settings) -> [&mut f64; 18] {
    [
        &mut it.jump_height,
        &mut it.time_to_top,
        &mut it.run_speed,
        &mut it.ticks_per_second,
        &mut it.min_jump_height,
        &mut it.max_fall_speed,
        &mut it.time_to_run,
        &mut it.time_to_run_in_air,
        &mut it.time_to_run_on_ice,
        &mut it.crawl_speed,
        &mut it.climb_speed,
        &mut it.coyote_time,
        &mut it.jump_buffer_time,
        &mut it.wall_slide_speed,
        &mut it.wall_jump_speed,
        &mut it.dash_distance,
        &mut it.dash_time,
        &mut it.dash_cooldown,
    ]
}

/// Each is optional. The first three come first, since the defaults of the others follow from them.
fn settings(request: &mut Request) -> Settings {
    let mut or = |default| request.optional(Request::number).unwrap_or(default);
    let usual = Settings::default();
    let mut it = Settings::new(or(usual.jump_height), or(usual.time_to_top), or(usual.run_speed));
    numbers(&mut it).into_iter().skip(3).for_each(|number| *number = or(*number));
    for count in [&mut it.air_jumps, &mut it.air_dashes] {
        *count = or((*count).into()) as u32;
    }
    for flag in [&mut it.wall_jumps, &mut it.aimed_dash, &mut it.screen_relative] {
        *flag = or((*flag).into()) != 0.0;
    }
    it
}

impl Write for Settings {
    fn write(&self, out: &mut Vec<f64>) {
        numbers(&mut { *self }).iter().for_each(|number| number.write(out));
        [self.air_jumps, self.air_dashes].iter().for_each(|count| count.write(out));
        [self.wall_jumps, self.aimed_dash, self.screen_relative].iter().for_each(|flag| flag.write(out));
    }
}

fn buttons(request: &mut Request) -> Buttons {
    Buttons { x: request.number(), y: request.number(), jump: request.flag(), dash: request.flag() }
}

fn material(request: &mut Request) -> Material {
    match request.whole() {
        0 => Material::Plain,
        1 => Material::Ice,
        2 => Material::Ladder,
        _ => Material::Conveyor(request.number()),
    }
}

/// Replies with all the settings, once they are checked.
#[wasm_bindgen]
pub fn controller_settings(request: &[f64]) -> Reply {
    let settings = settings(&mut Request::new(request));
    reply(&settings.validate().map(|()| settings))
}

/// Takes settings.
#[wasm_bindgen]
pub fn speed_to_rise(request: &[f64], height: f64) -> f64 {
    settings(&mut Request::new(request)).speed_to_rise(height)
}

#[wasm_bindgen]
pub fn controller_at_rest() -> Reply {
    answer(&Controller::default().state())
}

#[wasm_bindgen]
impl RawWorld {
    /// Takes an actor, settings and buttons. The game is asked about these parts before the update, since it could not
    /// read the world during it.
    pub fn parts_in_reach(&self, request: &[f64]) -> Reply {
        let it = &mut Request::new(request);
        reply(&parts_in_reach(&self.0, it.id(), &settings(it), buttons(it)))
    }

    /// Takes the same, then the state, any shapes, and any parts with their materials. Replies with the new state and
    /// the move.
    pub fn control(&mut self, request: &[f64]) -> Reply {
        let mut update = |it: &mut Request| -> Result<_> {
            let (actor, mut controller, buttons) = (it.id(), Controller::new(settings(it)), buttons(it));
            let mut state = controller.state();
            state.fill_with(|| it.number());
            controller.set_state(&state)?;
            controller.shapes = it.optional(|it| [it.shape(), it.shape()]);
            let stride = match it.optional(|it| it.list(|it| ((it.id(), it.whole()), material(it)))) {
                None => controller.update(&mut self.0, actor, buttons)?,
                Some(known) => controller.update_with(&mut self.0, actor, buttons, |body, tag| {
                    known.iter().find(|(part, _)| *part == (body, tag)).map_or(Material::Plain, |found| found.1)
                })?,
            };
            Ok((controller.state(), stride.moved))
        };
        reply(&update(&mut Request::new(request)))
    }
}
