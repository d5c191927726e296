use std::collections::BTreeMap;

use hydrant::{Body, Rect, Shape, Side, Tile, TileGrid, Vector, World};

use super::grids::{self, Block};
use super::{Origin, Placed, Record, SheetId, Source, Tally, shapes};
use crate::error::{Error, ErrorKind, Result};
use crate::limits::{Budget, Weight};
use crate::model::{Affine, Figure, Level, Sheet};
use crate::rules::{Item, Matcher, Role, Rules};

/// Roughly what the world and [`Placed`] keep for one body.
const BODY_BYTES: usize = 256;

struct Builder<'a> {
    level: &'a Level,
    rules: &'a Rules,
    matcher: Matcher<'a>,
    world: &'a mut World,
    budget: Budget,
    placed: Placed,
}

pub(super) fn build(level: &Level, rules: &Rules, transform: Affine, world: &mut World) -> Result<Placed> {
    let matcher = Matcher::new(level);
    matcher.check(rules)?;
    let (bodies, tiles, warnings) = (BTreeMap::new(), BTreeMap::new(), level.warnings.clone());
    let placed = Placed { transform, bodies, tiles, tallies: Vec::new(), warnings };
    let mut builder = Builder { level, rules, matcher, world, budget: Budget::colliders(), placed };
    for (index, layer) in level.layers.iter().enumerate() {
        for role in Role::ALL.into_iter().filter(|&role| rules.iter().any(|rule| rule.0 == role)) {
            builder.add_layer(index, role).map_err(|error| error.within(format_args!("layer {:?}", layer.path)))?;
        }
    }
    Ok(builder.placed)
}

impl Builder<'_> {
    fn add_layer(&mut self, index: usize, role: Role) -> Result<()> {
        let layer = &self.level.layers[index];
        let mut tally = Tally { layer: index, role, cells: 0, objects: 0 };
        for sheet in 0..layer.sheets.len() {
            tally.cells += self.add_sheet((index, sheet), role)?;
        }
        for object in layer.objects.clone() {
            let item = Item::of_object(self.level, &self.level.objects[object]);
            let figures = self.figures(item, role, self.placed.transform)?;
            let shapes = self.shapes(item, role, &figures);
            tally.objects += usize::from(!shapes.is_empty());
            for shape in shapes {
                self.insert(shape, Record { role, origin: Origin::Object(object) })?;
            }
        }
        if tally.cells + tally.objects > 0 {
            self.placed.tallies.push(tally);
            if layer.has_parallax {
                let outcome = "it blocks where it would be drawn without it";
                self.placed.warnings.add(format_args!("layer {:?} scrolls with parallax; {outcome}", layer.path));
            }
        }
        Ok(())
    }

    /// Returns how many cells were chosen.
    fn add_sheet(&mut self, id: SheetId, role: Role) -> Result<usize> {
        let layer = &self.level.layers[id.0];
        let sheet = &layer.sheets[id.1];
        // A tile's shapes are measured from its cell's minimum corner, which with y up is the bottom-left one.
        let linear = Affine { origin: Vector::ZERO, ..self.placed.transform };
        let cell = linear.direction(sheet.cell_size);
        let into_cell = linear.shifted(Vector::new(0.0, -cell.y.min(0.0)));
        let cell = Rect::new(0.0, 0.0, cell.x, cell.y.abs());

        let (mut tiles, mut weights, mut count) = (vec![Tile::empty()], vec![None], 0);
        for stamp in &sheet.stamps {
            let item = Item::of_stamp(self.level, layer, sheet, stamp);
            let figures = self.figures(item, role, into_cell)?;
            let tile = match self.shapes(item, role, &figures) {
                shapes if shapes.is_empty() => None,
                shapes if shapes.contains(&cell.into()) => Some(Tile::full()),
                shapes => Some(Tile::shapes(shapes)),
            };
            let number = self.level.tiles[stamp.tile].number;
            if tile.is_some() {
                self.placed.tiles.insert((id, number), stamp.tile);
                count += stamp.count;
            }
            weights.push(tile.is_some().then(|| figures.weight()));
            tiles.push(tile.map_or_else(Tile::empty, |tile| tile.tag(number)));
        }
        if count > 0 {
            for block in grids::cover(sheet, &weights, self.world.is_y_up(), &mut self.budget)? {
                let grid = self.grid(sheet, block, &tiles, Vector::new(cell.width, cell.height));
                self.insert(grid.into(), Record { role, origin: Origin::Sheet(id) })?;
            }
        }
        Ok(count)
    }

    fn grid(&self, sheet: &Sheet, block: Block, tiles: &[Tile], cell_size: Vector) -> TileGrid {
        let first_row = block.row + if self.world.is_y_up() { block.rows.into() } else { 0 };
        TileGrid::from_cells(block.columns, cell_size, block.cells)
            .palette(block.palette.iter().map(|&stamp| tiles[stamp as usize].clone()))
            .at(self.placed.transform.point(sheet.corner(block.column, first_row)))
    }

    /// The parts of an item that take this role.
    fn figures(&mut self, item: Item, role: Role, transform: Affine) -> Result<Vec<Figure>> {
        let chosen = item.parts().filter(|(shape, _)| self.matcher.role(self.rules, &item, *shape) == Some(role));
        let figures: Vec<Figure> = chosen.map(|(_, figure)| figure.then(transform)).collect();
        self.budget.spend(figures.weight())?;
        Ok(figures)
    }

    fn shapes(&mut self, item: Item, role: Role, figures: &[Figure]) -> Vec<Shape> {
        let source = Source { role, layer: item.layer, object: item.object, tile: item.tile };
        let subject = if item.shapes().is_empty() { "" } else { "a collision shape of " };
        let mut warn = |fault: &str| self.placed.warnings.add(format_args!("{subject}{source} {fault}"));
        figures.iter().filter_map(|figure| shapes::convert(figure, &mut warn)).collect()
    }

    fn insert(&mut self, shape: Shape, record: Record) -> Result<()> {
        self.budget.spend(BODY_BYTES)?;
        let body = match record.role {
            Role::Solid => Body::solid(shape),
            Role::OneWay => Body::solid(shape).one_way(Side::Top),
            Role::Sensor => Body::sensor(shape),
        };
        let body = self.world.insert(body).map_err(|error| Error::new(ErrorKind::Limit, error))?;
        self.placed.bodies.insert(body, record);
        Ok(())
    }
}
