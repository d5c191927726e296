//! Edits of a placed layer. They reach the world's grids one cell at a time, since its bytes would take far longer.

use crate::{RawLevel, RawPlaced, thrown};
use hydrant::{Body, BodyId, Cell, World};
use hydrant_levels::Grids;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    /// The game's world. It never throws: a call that fails gives `undefined`.
    #[wasm_bindgen(typescript_type = "{
        tile(grid: bigint, column: number, row: number): number | undefined;
        setTile(grid: bigint, column: number, row: number, value: number): boolean | undefined;
        toBytes(): Uint8Array | undefined;
        loadBytes(bytes: Uint8Array): boolean | undefined;
    }")]
    pub type OtherWorld;

    #[wasm_bindgen(method)]
    fn tile(this: &OtherWorld, grid: u64, column: u32, row: u32) -> Option<u16>;

    #[wasm_bindgen(method, js_name = setTile)]
    fn set_tile(this: &OtherWorld, grid: u64, column: u32, row: u32, value: u16) -> Option<bool>;

    #[wasm_bindgen(method, js_name = toBytes)]
    fn to_bytes(this: &OtherWorld) -> Option<Vec<u8>>;

    #[wasm_bindgen(method, js_name = loadBytes)]
    fn load_bytes(this: &OtherWorld, bytes: Vec<u8>) -> Option<bool>;
}

/// JavaScript keeps the true error, and throws that instead.
const REFUSED: &str = "the world refused";

struct Remote<'a>(&'a OtherWorld);

impl Grids for Remote<'_> {
    fn tile(&self, grid: BodyId, cell: Cell) -> Option<u16> {
        self.0.tile(grid.to_bits(), cell.column, cell.row)
    }

    fn set_tile(&mut self, grid: BodyId, cell: Cell, value: u16) -> Result<(), String> {
        self.0.set_tile(grid.to_bits(), cell.column, cell.row, value).map(drop).ok_or(REFUSED.into())
    }

    fn insert(&mut self, grid: Body) -> Result<BodyId, String> {
        let mut world = World::from_bytes(&self.0.to_bytes().ok_or(REFUSED)?).map_err(|error| error.to_string())?;
        let body = Grids::insert(&mut world, grid)?;
        self.0.load_bytes(world.to_bytes()).ok_or(REFUSED)?;
        Ok(body)
    }
}

/// Layers are given by their indices, which JavaScript has checked.
#[wasm_bindgen]
impl RawPlaced {
    pub fn layer(&self, level: &RawLevel, name: &str) -> Option<usize> {
        level.0.layers().element_offset(self.placed.layer(&level.0, name)?)
    }

    pub fn cell_of(&self, level: &RawLevel, grid: u64, column: u32, row: u32) -> Option<Vec<i32>> {
        self.placed.cell_of(&level.0, BodyId::from_bits(grid)?, Cell::new(column, row)).map(Vec::from)
    }

    pub fn cell_at(&self, level: &RawLevel, layer: usize, x: f64, y: f64) -> Option<Vec<i32>> {
        self.placed.cell_at(&level.0.layers()[layer], [x, y]).map(Vec::from)
    }

    pub fn tile_id(&self, world: &OtherWorld, level: &RawLevel, layer: usize, column: i32, row: i32) -> Option<u32> {
        self.placed.tile_id(&Remote(world), &level.0, &level.0.layers()[layer], [column, row])
    }

    pub fn set_tile_id(
        &mut self,
        world: &OtherWorld,
        level: &RawLevel,
        layer: usize,
        column: i32,
        row: i32,
        id: Option<u32>,
    ) -> Result<(), JsValue> {
        let layer = &level.0.layers()[layer];
        self.placed.set_tile_id(&mut Remote(world), &level.0, layer, [column, row], id).map_err(thrown)
    }
}
