//! The boundary between Hydrant's level readers and `hydrant/levels` in JavaScript.
//!
//! It is a WebAssembly module of its own, so that a game without levels does not pay for it. The two modules share no
//! memory: a world comes and goes as its saved bytes, and everything else as JSON.

#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only WebAssembly exports anything"))]

mod describe;
mod editing;
mod loading;

use hydrant::{BodyId, Rect, World};
use hydrant_levels::{Level, Placed, Placement, Rules};
use serde_json::Value;
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

fn thrown(error: hydrant_levels::Error) -> JsValue {
    describe::error(&error).to_string().into()
}

#[wasm_bindgen]
struct RawLevel(Level);

#[wasm_bindgen]
struct RawPlaced {
    placed: Placed,
    world: Vec<u8>,
}

#[wasm_bindgen]
impl RawLevel {
    pub fn describe(&self) -> String {
        describe::level(&self.0).to_string()
    }

    pub fn conventions(&self) -> String {
        describe::rules(&self.0.conventions()).to_string()
    }

    pub fn census(&self, layers: &[usize]) -> String {
        describe::census(&self.0.census(layers.iter().filter_map(|&index| self.0.layers().get(index)))).to_string()
    }

    /// Fourteen numbers for each: its image, its source, its corners and its opacity.
    pub fn sprites(&self, x: f64, y: f64, width: f64, height: f64) -> Vec<f64> {
        let mut numbers = Vec::new();
        for sprite in self.0.sprites(Rect::new(x, y, width, height)) {
            let Rect { x, y, width, height } = sprite.source;
            numbers.extend([sprite.image as f64, x, y, width, height]);
            numbers.extend(sprite.corners.iter().flat_map(|corner| [corner.x, corner.y]).chain([sprite.opacity]));
        }
        numbers
    }

    pub fn left_out(&self, rules: &str) -> Result<String, JsValue> {
        Ok(describe::left_out(&self.0.left_out(&parse_rules(rules)?)).to_string())
    }

    pub fn room(&self, name: &str) -> Result<Option<usize>, JsValue> {
        Ok(self.0.rooms().element_offset(self.0.room(name).map_err(thrown)?))
    }

    /// `room` is an index that JavaScript has checked.
    pub fn insert(
        &self,
        world: &[u8],
        room: Option<usize>,
        rules: &str,
        x: f64,
        y: f64,
        scale: f64,
    ) -> Result<RawPlaced, JsValue> {
        let (rules, placement) = (parse_rules(rules)?, Placement::new().at([x, y]).scale(scale));
        let mut world = World::from_bytes(world).map_err(JsError::from)?;
        let placed = match room {
            Some(room) => self.0.insert_room(&mut world, &self.0.rooms()[room], &rules, placement),
            None => self.0.insert_with(&mut world, &rules, placement),
        };
        Ok(RawPlaced { placed: placed.map_err(thrown)?, world: world.to_bytes() })
    }
}

/// From `[allowUnmatched, [[role, rule], ...]]`.
fn parse_rules(json: &str) -> Result<Rules, JsValue> {
    let (allow_unmatched, given): (bool, Vec<(usize, String)>) = serde_json::from_str(json).map_err(JsError::from)?;
    let mut rules = if allow_unmatched { Rules::new().allow_unmatched() } else { Rules::new() };
    for (role, rule) in given {
        rules = rules.with(describe::ROLES[role].0, rule.parse().map_err(thrown)?);
    }
    Ok(rules)
}

#[wasm_bindgen]
impl RawPlaced {
    pub fn take_world(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.world)
    }

    pub fn describe(&self) -> String {
        describe::placed(&self.placed).to_string()
    }

    pub fn bodies(&self) -> Vec<u64> {
        self.placed.bodies().map(BodyId::to_bits).collect()
    }

    pub fn bodies_of(&self, object: usize) -> Vec<u64> {
        self.placed.bodies_of(object).map(BodyId::to_bits).collect()
    }

    pub fn source(&self, level: &RawLevel, body: u64, tag: u32) -> String {
        let source = BodyId::from_bits(body).and_then(|body| self.placed.source(&level.0, body, tag));
        source.map_or(Value::Null, |source| describe::source(&level.0, &source)).to_string()
    }

    pub fn rect(&self, x: f64, y: f64, width: f64, height: f64) -> String {
        describe::rect(self.placed.rect(Rect::new(x, y, width, height))).to_string()
    }
}
