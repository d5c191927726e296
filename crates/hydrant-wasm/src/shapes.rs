//! Reading a body's shape back, as `js/src/read-shape.ts` takes it.

use crate::reply::{Reply, Write, answer};
use crate::request::id;
use crate::world::RawWorld;
use alloc::vec::Vec;
use hydrant::{PartInfo, Shape, ShapeForm, Tile};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
impl RawWorld {
    pub fn shape(&self, slot: u32, generation: u32) -> Reply {
        answer(&self.0.shape(id(slot, generation)))
    }

    /// A grid's cells go apart from its shape, at a quarter of the size.
    pub fn cells(&self, slot: u32, generation: u32) -> Vec<u16> {
        match self.0.shape(id(slot, generation)).as_ref().map(Shape::form) {
            Some(ShapeForm::Grid { grid }) => grid.cells().to_vec(),
            _ => Vec::new(),
        }
    }
}

impl Write for Shape {
    fn write(&self, out: &mut Vec<f64>) {
        self.position().write(out);
        // The index in `FORMS` of `js/src/codes.ts`, and then the fields.
        let mut form = |index: u32, fields: &[&dyn Write]| {
            index.write(out);
            fields.iter().for_each(|field| field.write(out));
        };
        match self.form() {
            ShapeForm::Rect { size } => form(0, &[size]),
            ShapeForm::Circle { radius } => form(1, &[radius]),
            ShapeForm::Capsule { size } => form(2, &[size]),
            ShapeForm::Polygon { points, holes } => form(3, &[points, holes]),
            ShapeForm::Polyline { points } => form(4, &[points]),
            ShapeForm::Compound { parts } => form(5, &[parts]),
            ShapeForm::Grid { grid } => form(6, &[&grid.columns(), &grid.cell_size(), &grid.tiles()]),
            _ => unreachable!("the package is built with the library that it binds"),
        }
        self.degrees().write(out);
        self.info().write(out);
    }
}

impl Write for Tile {
    fn write(&self, out: &mut Vec<f64>) {
        (self.parts(), (self.is_sensor(), self.info())).write(out);
    }
}

impl Write for PartInfo {
    fn write(&self, out: &mut Vec<f64>) {
        (self.tag, (self.layer, self.one_way)).write(out);
    }
}
