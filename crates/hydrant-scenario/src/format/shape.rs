use super::table::{Entries, Fault, Field, Node, Table, column, entry};
use super::value::OpenSide;
use crate::shape::BUILT_IN_TILES;
use crate::{Form, PartSpec, ShapeSpec, TileSpec, TilesSpec};
use toml_writer::ToTomlKey;

const FORMS: &[&str] = &["rect", "circle", "capsule", "polygon", "polyline", "compound", "tiles"];
pub const KEYS: [&[&str]; 2] = [FORMS, &["holes", "at", "rotate"]];

/// Reads the shape's keys of a table that may have others.
pub fn read(table: Table) -> Result<ShapeSpec, Fault> {
    let node = table.one_of(FORMS)?;
    let form = match node.key {
        "rect" => Form::Rect(node.read()?),
        "circle" => Form::Circle(node.read()?),
        "capsule" => Form::Capsule(node.read()?),
        "polygon" => Form::Polygon(node.read()?),
        "polyline" => Form::Polyline(node.read()?),
        "compound" => Form::Compound(node.read()?),
        _ => Form::Tiles(node.read()?),
    };
    let form = match (form, table.find("holes")) {
        (form, None) => form,
        (Form::Polygon(points), Some(holes)) => Form::Holed(points, holes.read()?),
        (_, Some(holes)) => return Err(holes.fault(format!("`holes` go with a `polygon`, not a `{}`", node.key))),
    };
    Ok(ShapeSpec { form, at: table.get("at")?, rotate: table.or_default("rotate")? })
}

pub fn entries(shape: &ShapeSpec) -> Entries {
    let form = match &shape.form {
        Form::Rect(rect) => entry("rect", rect),
        Form::Circle(circle) => entry("circle", circle),
        Form::Capsule(capsule) => entry("capsule", capsule),
        Form::Polygon(points) => entry("polygon", points),
        Form::Holed(points, holes) => entry("polygon", points).with("holes", holes),
        Form::Compound(parts) => entry("compound", parts),
        Form::Polyline(points) => entry("polyline", points),
        Form::Tiles(tiles) => entry("tiles", tiles),
    };
    form.maybe("at", shape.at.as_ref()).unless("rotate", &shape.rotate, &0.0)
}

impl Field for ShapeSpec {
    fn read(node: Node) -> Result<Self, Fault> {
        read(node.table(&KEYS)?)
    }

    fn write(&self) -> String {
        entries(self).inline()
    }
}

impl Field for PartSpec {
    fn read(node: Node) -> Result<Self, Fault> {
        let table = node.table(&[KEYS[0], KEYS[1], &["tag", "layer", "one_way"]])?;
        let one_way = table.or_default::<OpenSide>("one_way")?.0;
        Ok(Self { shape: read(table)?, tag: table.or_default("tag")?, layer: table.get("layer")?, one_way })
    }

    fn write(&self) -> String {
        entries(&self.shape)
            .unless("tag", &self.tag, &0)
            .maybe("layer", self.layer.as_ref())
            .unless("one_way", &OpenSide(self.one_way), &OpenSide(None))
            .inline()
    }
}

impl Field for TilesSpec {
    fn read(node: Node) -> Result<Self, Fault> {
        let table = node.table(&[&["at", "size", "rows", "palette"]])?;
        let (at, size, rows) = (table.or_default("at")?, table.require("size")?, table.require("rows")?);
        let mut tiles = Self { at, size, rows, ..Self::default() };
        for tile in table.find("palette").map(Node::open_table).transpose()?.into_iter().flat_map(Table::nodes) {
            let symbol = tile.key.parse().ok().filter(|symbol| !BUILT_IN_TILES.contains(symbol));
            let symbol = symbol.ok_or_else(|| {
                tile.fault(format!("a palette's key must be one character other than . # - / \\, not `{}`", tile.key))
            })?;
            tiles.palette.insert(symbol, tile.read()?);
        }
        // Checked here, where each row still has its line.
        let legend = tiles.legend();
        for (row, node) in tiles.rows.iter().zip(table.one_of(&["rows"])?.items()?) {
            tiles.row_values(row, &legend).map_err(|error| node.fault(error))?;
        }
        Ok(tiles)
    }

    fn write(&self) -> String {
        let entries = entry("at", &self.at).with("size", &self.size).text("rows", &column(&self.rows));
        if self.palette.is_empty() {
            return entries.inline();
        }
        let add = |palette: Entries, (symbol, tile): (&char, _)| palette.with(&symbol.to_string().to_toml_key(), tile);
        entries.text("palette", &self.palette.iter().fold(Entries::default(), add).inline()).inline()
    }
}

impl Field for TileSpec {
    fn read(node: Node) -> Result<Self, Fault> {
        let table = node.table(&[&["shapes", "one_way", "sensor", "layer", "tag"]])?;
        Ok(Self {
            shapes: table.get("shapes")?,
            one_way: table.or_default::<OpenSide>("one_way")?.0,
            sensor: table.or_default("sensor")?,
            layer: table.get("layer")?,
            tag: table.or_default("tag")?,
        })
    }

    fn write(&self) -> String {
        Entries::default()
            .maybe("shapes", self.shapes.as_ref())
            .unless("one_way", &OpenSide(self.one_way), &OpenSide(None))
            .unless("sensor", &self.sensor, &false)
            .maybe("layer", self.layer.as_ref())
            .unless("tag", &self.tag, &0)
            .inline()
    }
}
