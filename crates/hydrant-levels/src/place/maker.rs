//! From one thing in a level to the shapes that it takes a role with.

use hydrant::{Body, Rect, Shape, Side, Tile, Vector};

use super::{Source, shapes};
use crate::error::{Result, Warnings};
use crate::limits::{Budget, Weight};
use crate::model::{Affine, Figure, Layout};
use crate::rules::{Item, Matcher, Role, Rules};

pub(super) struct Maker<'a> {
    pub matcher: Matcher<'a>,
    pub rules: &'a Rules,
    /// From the level to the world.
    pub transform: Affine,
    pub budget: Budget,
    pub warnings: &'a mut Warnings,
}

impl Maker<'_> {
    /// The shapes of an object that take this role.
    pub fn shapes(&mut self, item: Item, role: Role) -> Result<Vec<Shape>> {
        let figures = self.figures(item, role, self.transform)?;
        Ok(self.convert(item, role, &figures))
    }

    /// A cell as a tile of a grid, and the bytes that it takes, if any of it takes this role.
    pub fn tile(&mut self, item: Item, role: Role, layout: &Layout, is_shifted: bool) -> Result<Option<(Tile, usize)>> {
        // A tile's shapes are measured from its slot's minimum corner, which with y up is the bottom-left one.
        let slot = self.transform.direction(layout.pitch);
        let in_slot = Affine::IDENTITY.shifted(if is_shifted { layout.shift } else { Vector::ZERO });
        let transform = in_slot.then(self.transform.linear()).shifted(Vector::new(0.0, -slot.y.min(0.0)));
        let figures = self.figures(item, role, transform)?;
        let shapes = self.convert(item, role, &figures);
        if shapes.is_empty() {
            return Ok(None);
        }
        let is_full = layout.is_orthogonal() && shapes.contains(&Rect::new(0.0, 0.0, slot.x, slot.y.abs()).into());
        let tile = if is_full { Tile::full() } else { Tile::shapes(shapes) };
        Ok(Some((tile.tag(item.tile.map_or(0, |tile| tile.number)), figures.weight())))
    }

    fn figures(&mut self, item: Item, role: Role, transform: Affine) -> Result<Vec<Figure>> {
        let chosen = item.parts().filter(|(shape, _)| self.matcher.role(self.rules, &item, *shape) == Some(role));
        let figures: Vec<Figure> = chosen.map(|(_, figure)| figure.then(transform)).collect();
        self.budget.spend(figures.weight())?;
        Ok(figures)
    }

    fn convert(&mut self, item: Item, role: Role, figures: &[Figure]) -> Vec<Shape> {
        let source = Source { role, layer: item.layer, object: item.object, tile: item.tile };
        let subject = if item.shapes().is_empty() { "" } else { "a collision shape of " };
        let mut warn = |fault: &str| self.warnings.add(format_args!("{subject}{source} {fault}"));
        figures.iter().filter_map(|figure| shapes::convert(figure, &mut warn)).collect()
    }
}

pub(super) fn body(shape: impl Into<Shape>, role: Role) -> Body {
    match role {
        Role::Solid => Body::solid(shape),
        Role::OneWay => Body::solid(shape).one_way(Side::Top),
        Role::Sensor => Body::sensor(shape),
    }
}
