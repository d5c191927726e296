use std::collections::BTreeMap;
use std::ops::Range;

use hydrant::{Body, BodyId, Tile, World};

use super::maker::{self, Maker};
use super::window::{Filling, LayerGrid};
use super::{Origin, Placed, Record, SheetId, Tally, grids};
use crate::error::{Error, ErrorKind, Result};
use crate::limits::Budget;
use crate::model::{Affine, Level};
use crate::rules::{Item, Matcher, Role, Rules};

/// Roughly what the world and [`Placed`] keep for one body.
const BODY_BYTES: usize = 256;

struct Builder<'a> {
    level: &'a Level,
    maker: Maker<'a>,
    world: &'a mut World,
    placed: Placed,
}

pub(super) fn build(
    level: &Level,
    layers: Range<usize>,
    rules: &Rules,
    transform: Affine,
    world: &mut World,
) -> Result<Placed> {
    let (matcher, mut warnings) = (Matcher::new(level), level.warnings.clone());
    matcher.check(rules)?;
    matcher.warn_of_idle_terms(rules, &mut warnings);
    let placed = Placed {
        transform,
        layers: layers.clone(),
        rules: rules.clone(),
        bodies: BTreeMap::new(),
        grids: BTreeMap::new(),
        tiles: BTreeMap::new(),
        open_cells: BTreeMap::new(),
        tallies: Vec::new(),
        warnings: Default::default(),
    };
    let maker = Maker { matcher, rules, transform, budget: Budget::colliders(), warnings: &mut warnings };
    let mut builder = Builder { level, maker, world, placed };
    for index in layers {
        for role in Role::ALL.into_iter().filter(|&role| rules.iter().any(|rule| rule.0 == role)) {
            let path = &level.layers[index].path;
            builder.add_layer(index, role).map_err(|error| error.within(format_args!("layer {path:?}")))?;
        }
    }
    let placed = builder.placed;
    Ok(Placed { warnings, ..placed })
}

impl Builder<'_> {
    fn add_layer(&mut self, index: usize, role: Role) -> Result<()> {
        let layer = &self.level.layers[index];
        let mut tally = Tally { layer: index, role, cells: 0, objects: 0 };
        for sheet in 0..layer.sheets.len() {
            tally.cells += self.add_sheet((index, sheet), role)?;
        }
        for object in layer.objects.clone() {
            let shapes = self.maker.shapes(Item::of_object(self.level, &self.level.objects[object]), role)?;
            tally.objects += usize::from(!shapes.is_empty());
            for shape in shapes {
                self.insert(maker::body(shape, role), Record { role, origin: Origin::Object(object) })?;
            }
        }
        if tally.cells + tally.objects > 0 {
            self.placed.tallies.push(tally);
            if layer.has_parallax {
                let outcome = "it blocks where it would be drawn without it";
                self.maker.warnings.add(format_args!("layer {:?} scrolls with parallax; {outcome}", layer.path));
            }
        }
        Ok(())
    }

    /// Returns how many cells were chosen.
    fn add_sheet(&mut self, id: SheetId, role: Role) -> Result<usize> {
        let layer = &self.level.layers[id.0];
        let sheet = &layer.sheets[id.1];
        // For each of the sheet's numbers, its tile in a plain slot and in a shifted one.
        let (mut tiles, mut weights, mut count) = (vec![[None, None]], vec![None], 0);
        for stamp in &sheet.stamps {
            let item = Item::of_stamp(self.level, layer, sheet, stamp);
            let mut make = |is_shifted| self.maker.tile(item, role, &sheet.layout, is_shifted);
            let plain = if stamp.count > 0 { make(false)? } else { None };
            let shifted = if plain.is_some() && !sheet.layout.is_orthogonal() { make(true)? } else { None };
            if plain.is_some() {
                self.placed.tiles.insert((id, self.level.tiles[stamp.tile].number), Some(stamp.tile));
                count += item.count;
            }
            weights.push(plain.as_ref().map(|&(_, weight)| weight + size_of::<Filling>()));
            tiles.push([plain, shifted].map(|made| made.map(|(tile, _)| tile)));
        }
        if count == 0 {
            return Ok(0);
        }
        for block in grids::cover(sheet, &weights, self.world.is_y_up(), &mut self.maker.budget)? {
            let tile = |&(number, is_shifted): &(u32, bool)| tiles[number as usize][usize::from(is_shifted)].clone();
            let palette = [None].into_iter().chain(block.palette.iter().map(tile));
            let grid = block.window.grid(sheet, self.placed.transform, block.cells);
            let grid = grid.palette(palette.map(|tile| tile.unwrap_or_else(Tile::empty)));
            let body = self.insert(maker::body(grid, role), Record { role, origin: Origin::Sheet(id) })?;
            let filling =
                |&(number, is_shifted): &(u32, bool)| Filling::of(&sheet.stamps[number as usize - 1], is_shifted);
            let palette = block.palette.iter().map(filling).collect();
            self.placed.grids.entry(id).or_default().push(LayerGrid { body, role, window: block.window, palette });
        }
        Ok(count)
    }

    fn insert(&mut self, body: Body, record: Record) -> Result<BodyId> {
        self.maker.budget.spend(BODY_BYTES)?;
        let body = self.world.insert(body).map_err(|error| Error::new(ErrorKind::Limit, error))?;
        self.placed.bodies.insert(body, record);
        Ok(body)
    }
}
