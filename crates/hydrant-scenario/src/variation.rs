//! Changes to a scenario that should not change whether it passes.

use crate::check::{Query, Question};
use crate::fact::{Fact, Measure, Record, lookup};
use crate::{
    Action, BodySpec, Change, Check, Error, Form, Motion, Scenario, Setting, ShapeSpec, TilesSpec, Wishes, names,
    validate,
};
use hydrant::{Cell, Origin, Rect, Side, Vector};

/// A way to retell a scenario, checks and all.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Variation {
    /// Left becomes right.
    Mirrored,
    /// Everything moves this far.
    Shifted(Vector),
    /// The bodies, and the copies of each, are inserted in the opposite order.
    Reversed,
}

impl Scenario {
    /// The same scenario, told another way. One that loads a level can only be reversed.
    pub fn varied(&self, variation: Variation) -> Result<Self, Error> {
        validate::scenario(self)?;
        let mut varied = self.clone();
        let (mirror, shift) = match variation {
            Variation::Reversed => {
                varied.bodies = separate_bodies(&self.bodies);
                varied.bodies.reverse();
                varied.lines.retain(|place, _| !matches!(place, crate::scenario::Place::Body(_)));
                return Ok(varied);
            }
            _ if self.level.is_some() => {
                return Err(Error::new("a level cannot be mirrored or shifted").at(&self.path, None));
            }
            Variation::Mirrored => (true, Vector::ZERO),
            Variation::Shifted(shift) => (false, shift),
        };
        let transform = Transform { mirror, shift, original: self };
        varied.bodies.iter_mut().for_each(|body| transform.body(body));
        for step in &mut varied.steps {
            step.actions.iter_mut().for_each(|action| transform.action(action));
            step.always.iter_mut().chain(&mut step.expect).for_each(|check| transform.check(check));
        }
        Ok(varied)
    }
}

/// One entry for each body, with its name spelled out, so that names no longer depend on order.
fn separate_bodies(specs: &[BodySpec]) -> Vec<BodySpec> {
    let mut bodies = Vec::new();
    for spec in specs {
        let each = spec.each(bodies.len() as u64);
        bodies.extend(each.map(|(name, shape)| BodySpec { name: Some(name), shape, copies: None, ..spec.clone() }));
    }
    bodies
}

/// Mirrors about x = 0, if asked, and then shifts.
struct Transform<'a> {
    mirror: bool,
    shift: Vector,
    original: &'a Scenario,
}

impl Transform<'_> {
    fn flip(&self, x: &mut f64) {
        *x = if self.mirror { -*x } else { *x };
    }

    fn point(&self, point: &mut Vector) {
        self.flip(&mut point.x);
        *point += self.shift;
    }

    fn side(&self, side: &mut Side) {
        *side = match *side {
            Side::Left if self.mirror => Side::Right,
            Side::Right if self.mirror => Side::Left,
            same => same,
        };
    }

    /// Boxes and grids are placed by their left edge, which a mirror makes the right: this far from the new left.
    fn overhang(&self, shape: &ShapeSpec) -> f64 {
        match &shape.form {
            Form::Rect(rect) if self.mirror && shape.rotate == 0.0 => rect.width,
            Form::Tiles(tiles) if self.mirror => tiles.size.x * tiles.columns() as f64,
            _ => 0.0,
        }
    }

    fn shape(&self, shape: &mut ShapeSpec) {
        let mut position = shape.position();
        self.point(&mut position);
        position.x -= self.overhang(shape);
        shape.at = Some(position);
        if !self.mirror {
            return;
        }
        match &mut shape.form {
            Form::Rect(Rect { width, height, .. }) if shape.rotate != 0.0 => {
                // A quarter turn of the box on its side is its mirror image, with the same corner as its position.
                std::mem::swap(width, height);
                shape.rotate -= 90.0;
            }
            Form::Polygon(points) | Form::Polyline(points) => {
                points.iter_mut().for_each(|point| self.flip(&mut point.x))
            }
            Form::Holed(points, holes) => {
                points.iter_mut().chain(holes.iter_mut().flatten()).for_each(|point| self.flip(&mut point.x))
            }
            Form::Compound(parts) => {
                for part in parts {
                    Self { shift: Vector::ZERO, ..*self }.shape(&mut part.shape);
                    part.one_way.iter_mut().for_each(|side| self.side(side));
                }
            }
            Form::Tiles(tiles) => self.mirror_tiles(tiles),
            Form::Rect(_) | Form::Circle(_) | Form::Capsule(_) => {}
        }
        shape.rotate = -shape.rotate;
    }

    fn mirror_tiles(&self, tiles: &mut TilesSpec) {
        for row in &mut tiles.rows {
            *row = row.chars().rev().map(mirrored_tile).collect();
        }
        let within_cell = Self { shift: Vector::new(tiles.size.x, 0.0), ..*self };
        for tile in tiles.palette.values_mut() {
            tile.one_way.iter_mut().for_each(|side| self.side(side));
            tile.shapes.iter_mut().flatten().for_each(|shape| within_cell.shape(shape));
        }
    }

    fn cell(&self, body: Option<&str>, cell: &mut Cell) {
        let is_it =
            |spec: &&BodySpec| body.is_none_or(|body| spec.name.as_ref().is_some_and(|name| names::covers(name, body)));
        let inserted = self.original.steps.iter().flat_map(|step| &step.actions).filter_map(|action| match action {
            Action::Insert(spec) => Some(&**spec),
            _ => None,
        });
        let grid = self.original.bodies.iter().chain(inserted).filter(is_it).find_map(|spec| spec.shape.tiles());
        *cell = grid.filter(|_| self.mirror).map_or(*cell, |grid| grid.mirrored_cell(*cell));
    }

    fn body(&self, body: &mut BodySpec) {
        let overhang = self.overhang(&body.shape);
        body.origin = match body.origin {
            Origin::Shape if overhang != 0.0 => Origin::Offset(Vector::new(overhang, 0.0)),
            Origin::Offset(offset) if self.mirror => Origin::Offset(Vector::new(overhang - offset.x, offset.y)),
            same => same,
        };
        self.shape(&mut body.shape);
        body.copies.iter_mut().for_each(|copies| self.flip(&mut copies.offset.x));
        self.settings(&mut body.settings);
    }

    fn settings(&self, settings: &mut [Setting]) {
        for setting in settings {
            match setting {
                Setting::OneWay(Some(open)) => self.side(open),
                Setting::Platformer(Some(platformer)) => self.side(&mut platformer.up),
                Setting::Up(Vector { x: number, .. }) | Setting::Angle(number) => self.flip(number),
                _ => {}
            }
        }
    }

    fn motion(&self, motion: &mut Motion) {
        self.flip(&mut motion.by.x);
        self.flip(&mut motion.turn);
    }

    fn action(&self, action: &mut Action) {
        match action {
            Action::Insert(body) => self.body(body),
            Action::Crowd(crowd) => match &mut crowd.wishes {
                Wishes::By(deltas) => deltas.iter_mut().for_each(|delta| self.flip(&mut delta.x)),
                Wishes::Toward { goal, .. } => self.point(goal),
            },
            Action::SetTileId(_) => {}
            Action::Change(name, change) => match change {
                Change::Move(motion) => self.motion(motion),
                Change::MoveTogether(_, Vector { x: number, .. }) | Change::Turn(number) => self.flip(number),
                Change::Teleport(point) | Change::TeleportCenter(point) | Change::Walk(point) => self.point(point),
                Change::Set(settings) => self.settings(settings),
                Change::SetShape(shape) | Change::SetShapeNudged(shape, _) | Change::ForceShape(shape) => {
                    self.shape(shape)
                }
                Change::SetTile(cell, tile) => {
                    self.cell(Some(name), cell);
                    *tile = if self.mirror { mirrored_tile(*tile) } else { *tile };
                }
                Change::Separate | Change::Remove => {}
            },
        }
    }

    fn check(&self, check: &mut Check) {
        match &mut check.question {
            Question::Body(_) | Question::Events => {}
            Question::DryRun(_, motion) => self.motion(motion),
            Question::Clip(_, velocity) => self.flip(&mut velocity.x),
            Question::Toward(_, goal) => self.point(goal),
            Question::Query(query, _) => self.query(query),
        }
        self.record(&mut check.expected);
        // Far from the origin an f64 cannot hold the default tolerance. This allows for its last bits, and no more.
        check.within += 2.0 * f64::EPSILON * self.shift.x.abs().max(self.shift.y.abs());
    }

    fn query(&self, query: &mut Query) {
        match query {
            Query::Ray { from, by } => {
                self.point(from);
                self.flip(&mut by.x);
            }
            Query::Cast { shape, by: offset } | Query::Fit { shape, offset, .. } => {
                self.shape(shape);
                self.flip(&mut offset.x);
            }
            Query::Point(point) | Query::Nearest { point, .. } | Query::Path { to: point, .. } => self.point(point),
            Query::Region(shape) => self.shape(shape),
            Query::Probe { offset, .. } => self.flip(&mut offset.x),
            Query::Touches { side, .. } => self.side(side),
        }
    }

    fn record(&self, record: &mut Record) {
        let body = if let Some(Fact::Name(name)) = lookup(record, "body") { Some(name.clone()) } else { None };
        record.iter_mut().for_each(|(_, fact)| self.fact(fact, body.as_deref()));
    }

    fn fact(&self, fact: &mut Fact, body: Option<&str>) {
        match fact {
            Fact::Point(point) => self.point(point),
            Fact::Direction(Vector { x, .. }) | Fact::Number(Measure::DeltaX | Measure::Angle, x) => self.flip(x),
            Fact::Number(Measure::X, x) => {
                self.flip(x);
                *x += self.shift.x;
            }
            Fact::Number(Measure::Y, y) => *y += self.shift.y,
            Fact::Bounds(rect) => {
                let mut corner = Vector::new(if self.mirror { rect.x + rect.width } else { rect.x }, rect.y);
                self.point(&mut corner);
                (rect.x, rect.y) = (corner.x, corner.y);
            }
            Fact::Cell(cell) => self.cell(body, cell),
            Fact::Side(side) => self.side(side),
            Fact::Record(record) => self.record(record),
            Fact::List(items) | Fact::Set(items) => items.iter_mut().for_each(|item| self.fact(item, body)),
            Fact::Number(Measure::Plain, _)
            | Fact::Flag(_)
            | Fact::Whole(_)
            | Fact::Name(_)
            | Fact::Words(_)
            | Fact::Happening(_) => {}
        }
    }
}

fn mirrored_tile(tile: char) -> char {
    match tile {
        '/' => '\\',
        '\\' => '/',
        same => same,
    }
}
