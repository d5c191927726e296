use crate::Error;
use hydrant::{Capsule, Cell, Circle, IntoVector, Rect, Shape, Side, Tile, TileGrid, Vector};
use std::collections::BTreeMap;

/// A shape as a file gives it.
#[derive(Debug, Clone, PartialEq)]
pub struct ShapeSpec {
    /// The shape before it is placed and turned.
    pub form: Form,
    /// Where to put its position, as [`Shape::at`] does.
    pub at: Option<Vector>,
    /// Degrees about its position, as [`Shape::rotated`] takes them.
    pub rotate: f64,
}

/// The kinds of shape.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Form {
    /// From its minimum corner.
    Rect(Rect),
    /// From its centre.
    Circle(Circle),
    /// From its centre.
    Capsule(Capsule),
    /// Convex or concave, in either winding.
    Polygon(Vec<Vector>),
    /// A polygon, and the holes in it.
    Holed(Vec<Vector>, Vec<Vec<Vector>>),
    /// Many shapes as one.
    Compound(Vec<PartSpec>),
    /// An open chain of segments.
    Polyline(Vec<Vector>),
    /// A tile grid.
    Tiles(TilesSpec),
}

/// One part of a compound.
#[derive(Debug, Clone, PartialEq)]
pub struct PartSpec {
    /// Measured from the compound's position.
    pub shape: ShapeSpec,
    /// What contacts, hits and events report.
    pub tag: u32,
    /// Used instead of the body's layer.
    pub layer: Option<u32>,
    /// The open side.
    pub one_way: Option<Side>,
}

impl From<ShapeSpec> for PartSpec {
    fn from(shape: ShapeSpec) -> Self {
        Self { shape, tag: 0, layer: None, one_way: None }
    }
}

impl PartSpec {
    fn to_shape(&self, y_up: bool) -> Result<Shape, Error> {
        let shape = self.one_way.into_iter().fold(self.shape.to_shape(y_up)?, Shape::one_way);
        Ok(self.layer.into_iter().fold(shape, Shape::layer).tag(self.tag))
    }
}

/// A tile grid drawn with characters.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct TilesSpec {
    /// The minimum corner.
    pub at: Vector,
    /// The size of a cell.
    pub size: Vector,
    /// The top row first. `.` is empty, `#` full, `-` one-way, and `/` and `\` are floor slopes.
    pub rows: Vec<String>,
    /// What any other characters mean.
    pub palette: BTreeMap<char, TileSpec>,
}

/// One kind of tile.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct TileSpec {
    /// Measured from the cell's minimum corner. `None` fills the cell.
    pub shapes: Option<Vec<ShapeSpec>>,
    /// The open side.
    pub one_way: Option<Side>,
    /// Whether it reports instead of blocking.
    pub sensor: bool,
    /// Used instead of the body's layer.
    pub layer: Option<u32>,
    /// What contacts, hits and events report.
    pub tag: u32,
}

/// The characters that need no palette, in the order of their cell values.
pub const BUILT_IN_TILES: [char; 5] = ['.', '#', '-', '/', '\\'];

impl ShapeSpec {
    /// See [`Shape::polygon`].
    pub fn polygon<M>(points: impl IntoIterator<Item = impl IntoVector<M>>) -> Self {
        Form::Polygon(points.into_iter().map(IntoVector::into_vector).collect()).into()
    }

    /// See [`Shape::polyline`].
    pub fn polyline<M>(points: impl IntoIterator<Item = impl IntoVector<M>>) -> Self {
        Form::Polyline(points.into_iter().map(IntoVector::into_vector).collect()).into()
    }

    /// See [`Shape::at`].
    #[must_use]
    pub fn at<M>(self, position: impl IntoVector<M>) -> Self {
        Self { at: Some(position.into_vector()), ..self }
    }

    /// See [`Shape::rotated`].
    #[must_use]
    pub fn rotated(self, degrees: f64) -> Self {
        Self { rotate: self.rotate + degrees, ..self }
    }

    /// The library's shape. Tile rows are drawn top first, so they depend on the way that y points.
    pub fn to_shape(&self, y_up: bool) -> Result<Shape, Error> {
        let shape = match &self.form {
            Form::Rect(rect) => Shape::from(*rect),
            Form::Circle(circle) => Shape::from(*circle),
            Form::Capsule(capsule) => Shape::from(*capsule),
            Form::Polygon(points) => Shape::polygon(points.iter().copied()),
            Form::Holed(points, holes) => Shape::polygon_with_holes(points.clone(), holes.clone()),
            Form::Compound(parts) => {
                Shape::compound(parts.iter().map(|part| part.to_shape(y_up)).collect::<Result<Vec<_>, _>>()?)
            }
            Form::Polyline(points) => Shape::polyline(points.iter().copied()),
            Form::Tiles(tiles) => Shape::from(tiles.to_grid(y_up)?),
        };
        let shape = if self.rotate == 0.0 { shape } else { shape.rotated(self.rotate) };
        Ok(self.at.into_iter().fold(shape, |shape, position| shape.at(position)))
    }

    pub(crate) fn position(&self) -> Vector {
        self.at.unwrap_or(match &self.form {
            Form::Rect(Rect { x, y, .. }) | Form::Circle(Circle { x, y, .. }) | Form::Capsule(Capsule { x, y, .. }) => {
                Vector::new(*x, *y)
            }
            Form::Polygon(_) | Form::Holed(..) | Form::Compound(_) | Form::Polyline(_) => Vector::ZERO,
            Form::Tiles(tiles) => tiles.at,
        })
    }

    pub(crate) fn tiles(&self) -> Option<&TilesSpec> {
        if let Form::Tiles(tiles) = &self.form { Some(tiles) } else { None }
    }
}

impl From<Form> for ShapeSpec {
    fn from(form: Form) -> Self {
        Self { form, at: None, rotate: 0.0 }
    }
}

macro_rules! shape_from {
    ($($form:ident($source:ty)),*) => {$(
        impl From<$source> for ShapeSpec {
            fn from(shape: $source) -> Self {
                Form::$form(shape).into()
            }
        }
    )*};
}
shape_from!(Rect(Rect), Circle(Circle), Capsule(Capsule), Compound(Vec<PartSpec>), Tiles(TilesSpec));

/// The cell value of each character of one grid.
#[derive(Debug, Clone)]
pub struct Legend(BTreeMap<char, u16>);

impl Legend {
    /// For a level's grid, whose tiles have no characters: a cell can only be emptied.
    pub fn empty_only() -> Self {
        Self(BTreeMap::from([(BUILT_IN_TILES[0], 0)]))
    }

    pub fn value(&self, symbol: char) -> Result<u16, Error> {
        self.0.get(&symbol).copied().ok_or_else(|| {
            let known: Vec<String> = self.0.keys().map(char::to_string).collect();
            Error::new(format!("unknown tile `{symbol}`; this grid has {}", known.join(" ")))
        })
    }
}

impl TilesSpec {
    pub(crate) fn columns(&self) -> usize {
        self.rows.first().map_or(0, |row| row.chars().count())
    }

    pub(crate) fn mirrored_cell(&self, cell: Cell) -> Cell {
        Cell::new((self.columns() as u32).wrapping_sub(cell.column).wrapping_sub(1), cell.row)
    }

    pub(crate) fn legend(&self) -> Legend {
        Legend(BUILT_IN_TILES.into_iter().chain(self.palette.keys().copied()).zip(0..=u16::MAX).collect())
    }

    /// The cell values of one of the rows.
    pub(crate) fn row_values(&self, row: &str, legend: &Legend) -> Result<Vec<u16>, Error> {
        let values = row.chars().map(|symbol| legend.value(symbol)).collect::<Result<Vec<_>, _>>()?;
        match self.columns() {
            columns if columns == values.len() => Ok(values),
            columns => Err(Error::new(format!("a row has {} tiles, but the first has {columns}", values.len()))),
        }
    }

    fn to_grid(&self, y_up: bool) -> Result<TileGrid, Error> {
        let legend = self.legend();
        let mut rows = self.rows.iter().map(|row| self.row_values(row, &legend)).collect::<Result<Vec<_>, _>>()?;
        if y_up {
            rows.reverse();
        }
        let Vector { x: width, y: height } = self.size;
        let (top, bottom) = if y_up { (height, 0.0) } else { (0.0, height) };
        let slope = |peak: f64| Tile::shapes([Shape::polygon([[0.0, bottom], [width, bottom], [peak, top]])]);
        let mut palette = vec![Tile::empty(), Tile::full(), Tile::full().one_way(Side::Top), slope(width), slope(0.0)];
        for tile in self.palette.values() {
            palette.push(tile.to_tile(y_up)?);
        }
        Ok(TileGrid::from_cells(self.columns() as u32, self.size, rows.concat()).palette(palette).at(self.at))
    }
}

impl TileSpec {
    fn to_tile(&self, y_up: bool) -> Result<Tile, Error> {
        let mut tile = match &self.shapes {
            Some(shapes) => Tile::shapes(shapes.iter().map(|s| s.to_shape(y_up)).collect::<Result<Vec<_>, _>>()?),
            None => Tile::full(),
        };
        tile = self.one_way.into_iter().fold(tile, Tile::one_way);
        tile = self.layer.into_iter().fold(tile, Tile::layer);
        Ok(if self.sensor { tile.sensor() } else { tile }.tag(self.tag))
    }
}
