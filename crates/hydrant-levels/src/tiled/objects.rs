use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use hydrant::{Rect, Vector};

use super::tileset::{Gid, TileUse, with_area};
use super::{Reader, class_of, properties};
use crate::error::Result;
use crate::limits::Weight;
use crate::model::{Affine, Figure, Form, Layer, Object, ObjectKind, Properties, Sprite, TileShape};
use crate::read::{Field, Node};

/// What an object's own element says. A template fills in the rest.
#[derive(Clone)]
struct Fields {
    name: Option<String>,
    class: String,
    size: Vector,
    rotation: Option<f64>,
    visible: Option<bool>,
    gid: Gid,
    shape: Option<(ObjectKind, Arc<[Vector]>)>,
    properties: Properties,
}

pub(super) struct Template {
    fields: Fields,
    /// A template has its own first global id. The tileset is read only when an object needs the tile, so that a
    /// tileset whose shapes use the template cannot lead back to itself.
    tileset: Option<(u32, PathBuf)>,
}

impl Fields {
    fn over(self, template: &Self) -> Self {
        let mut properties = template.properties.clone();
        properties.extend(self.properties);
        Self {
            name: self.name.or_else(|| template.name.clone()),
            class: if self.class.is_empty() { template.class.clone() } else { self.class },
            size: with_area(self.size).unwrap_or(template.size),
            rotation: self.rotation.or(template.rotation),
            visible: self.visible.or(template.visible),
            gid: self.gid,
            shape: self.shape.or_else(|| template.shape.clone()),
            properties,
        }
    }

    fn kind(&self) -> ObjectKind {
        self.shape.as_ref().map_or(ObjectKind::Rectangle, |&(kind, _)| kind)
    }

    /// An object turns about its position, not its centre.
    fn frame(&self, position: Vector) -> Affine {
        Affine::rotation(self.rotation.unwrap_or(0.0)).shifted(position)
    }

    fn figure(&self, position: Vector) -> Option<Figure> {
        let form = match &self.shape {
            None => Form::Rectangle(self.size),
            Some((ObjectKind::Ellipse, _)) => Form::Ellipse(self.size),
            Some((ObjectKind::Capsule, _)) => Form::Capsule(self.size),
            Some((ObjectKind::Polygon, points)) => Form::Polygon(points.clone()),
            Some((ObjectKind::Polyline, points)) => Form::Polyline(points.clone()),
            Some(_) => return None,
        };
        Some(Figure { form, transform: self.frame(position) })
    }
}

impl Reader<'_, '_> {
    pub fn read_objects(&mut self, group: &Node, offset: Vector, layer: &mut Layer) -> Result<()> {
        let first = self.level.objects.len();
        let mut sprites = Vec::new();
        for node in group.children("objects", &["object"])? {
            let node = node?;
            let (object, visible) = self.read_object(&node, offset).map_err(|error| node.locate(error))?;
            if let Some((tile, transform)) = object.tile.filter(|_| visible) {
                let art = self.level.tiles[tile].art;
                sprites.extend(art.map(|art| (object.position.y, Sprite::new(art, transform, 1.0))));
            }
            self.level.objects.push(object);
        }
        if group.text("draworder")?.is_none_or(|order| order == "topdown") {
            sprites.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        layer.sprites = sprites.into_iter().map(|(_, sprite)| sprite).collect();
        layer.objects = first..self.level.objects.len();
        Ok(())
    }

    /// The object, and whether it is shown.
    fn read_object(&mut self, node: &Node, offset: Vector) -> Result<(Object, bool)> {
        let (mut fields, template) = self.read_instance(node)?;
        let position = offset + node.vector("x", "y")?;
        let (mut kind, mut figure, mut placed_tile) = (fields.kind(), fields.figure(position), None);
        if let Some(used) = self.tile_of(node, fields.gid, template.as_deref())? {
            let transform = self.in_object(used, fields.size).then(fields.frame(position));
            let tile = &self.level.tiles[used.index];
            (kind, figure) = (ObjectKind::Tile, Some(tile.whole().then(transform)));
            placed_tile = Some((used.index, transform));
            self.contents.spend(tile.shapes.weight())?;
            if fields.class.is_empty() {
                fields.class.clone_from(&tile.class);
            }
            let own = std::mem::replace(&mut fields.properties, tile.properties.clone());
            fields.properties.extend(own);
        }
        let object = Object {
            id: node.or_default("id")?,
            name: fields.name.unwrap_or_default(),
            class: fields.class,
            tags: Vec::new(),
            properties: fields.properties,
            kind,
            position,
            rotation: fields.rotation.unwrap_or(0.0),
            bounds: figure.as_ref().map_or(Rect::new(position.x, position.y, 0.0, 0.0), Figure::bounds),
            layer: self.level.layers.len(),
            figure,
            tile: placed_tile,
        };
        self.contents.spend(object.weight())?;
        Ok((object, fields.visible.unwrap_or(true)))
    }

    /// An instance's own id is one of the map's. Its template's is one of the template's.
    fn tile_of(&mut self, node: &Node, gid: Gid, template: Option<&Template>) -> Result<Option<TileUse>> {
        let Some(template) = template.filter(|template| gid.number() == 0 && template.fields.gid.number() != 0) else {
            return self.map_tile(gid);
        };
        let tileset = match &template.tileset {
            Some((first_gid, path)) => Some((*first_gid, self.external_tileset(node, path)?)),
            None => None,
        };
        self.tile(template.fields.gid, tileset).map(Some)
    }

    pub fn read_tile_shapes(&mut self, group: &Node) -> Result<Vec<TileShape>> {
        let mut shapes = Vec::new();
        for node in group.children("objects", &["object"])? {
            let node = node?;
            let (fields, _) = self.read_instance(&node)?;
            let figure = fields.figure(node.vector("x", "y")?);
            self.contents.spend(fields.class.weight() + fields.properties.weight() + figure.as_slice().weight())?;
            shapes.extend(figure.map(|figure| TileShape {
                class: fields.class,
                properties: fields.properties,
                figure,
            }));
        }
        Ok(shapes)
    }

    fn read_instance(&mut self, node: &Node) -> Result<(Fields, Option<Rc<Template>>)> {
        let fields = self.read_fields(node)?;
        let Some(path) = node.path("template")? else { return Ok((fields, None)) };
        if !self.templates.contains_key(&path) {
            let file = self.files.follow(node, "template", &path)?;
            let template = self.read_template(&file.parse()?.root()?)?;
            self.templates.insert(path.clone(), Rc::new(template));
        }
        let template = self.templates[&path].clone();
        Ok((fields.over(&template.fields), Some(template)))
    }

    fn read_template(&mut self, root: &Node) -> Result<Template> {
        let object = root.child("object")?.ok_or_else(|| root.malformed("this template has no object"))?;
        let tileset = match root.child("tileset")? {
            Some(node) => Some((node.need("firstgid")?, node.path("source")?.ok_or_else(|| node.missing("source"))?)),
            None => None,
        };
        Ok(Template { fields: self.read_fields(&object)?, tileset })
    }

    fn read_fields(&mut self, node: &Node) -> Result<Fields> {
        Ok(Fields {
            name: node.get("name")?,
            class: class_of(node)?,
            size: node.vector("width", "height")?,
            rotation: node.get("rotation")?,
            visible: node.get("visible")?,
            gid: Gid(node.or_default("gid")?),
            shape: self.read_shape(node)?,
            properties: properties::read(node, &mut self.contents)?,
        })
    }

    /// Anything other than a rectangle or a tile, with its points if it has any.
    fn read_shape(&mut self, object: &Node) -> Result<Option<(ObjectKind, Arc<[Vector]>)>> {
        use ObjectKind::{Capsule, Ellipse, Point, Polygon, Polyline, Text};
        let kinds = [
            ("ellipse", Ellipse),
            ("capsule", Capsule),
            ("polygon", Polygon),
            ("polyline", Polyline),
            ("point", Point),
            ("text", Text),
        ];
        for (key, kind) in kinds {
            let points = match object.raw(key) {
                Some("false") => continue,
                Some(list) if list.starts_with('[') => object.list(key)?.map(|point| point?.vector("x", "y")).collect(),
                Some(_) => Ok(Vec::new()),
                None => match object.child(key)? {
                    Some(element) => self.read_points(&element),
                    None => continue,
                },
            };
            return Ok(Some((kind, points?.into())));
        }
        Ok(None)
    }

    fn read_points(&mut self, element: &Node) -> Result<Vec<Vector>> {
        let text = element.text("points")?.unwrap_or_default();
        self.contents.spend(text.split_ascii_whitespace().count().saturating_mul(size_of::<Vector>()))?;
        let point = |pair: &str| {
            let point = pair.split_once(',').and_then(|(x, y)| Some(Vector::new(Field::read(x)?, Field::read(y)?)));
            point.ok_or_else(|| element.malformed(format_args!("{pair:.40} is not a point such as 16,-8.5")))
        };
        text.split_ascii_whitespace().map(point).collect()
    }
}
