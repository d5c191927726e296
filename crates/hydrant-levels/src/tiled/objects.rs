use std::path::PathBuf;
use std::sync::Arc;

use hydrant::{Rect, Vector};

use super::tileset::{in_no_tileset, with_area};
use super::{Reader, class_of};
use crate::error::Result;
use crate::limits::Weight;
use crate::model::{Affine, Figure, Form, Gid, Layer, Object, ObjectKind, Properties, Sprite, TileShape, TileType};
use crate::read::{Field, Node};

/// What an object's own element says. A template fills in the rest.
#[derive(Clone)]
struct Fields {
    name: String,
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
            name: if self.name.is_empty() { template.name.clone() } else { self.name },
            class: if self.class.is_empty() { template.class.clone() } else { self.class },
            size: with_area(self.size).unwrap_or(template.size),
            rotation: self.rotation.or(template.rotation),
            visible: self.visible.or(template.visible),
            gid: self.gid,
            shape: self.shape.or_else(|| template.shape.clone()),
            properties,
        }
    }

    /// With a class of its own, an object takes no defaults from its tile's class.
    fn inherit(&mut self, tile: &TileType) {
        if self.class.is_empty() {
            self.class.clone_from(&tile.class);
        }
        let is_inherited = |name| self.class == tile.class || tile.defaulted.binary_search(name).is_err();
        for (name, value) in tile.properties.iter().filter(|&(name, _)| is_inherited(name)) {
            self.properties.entry(name.clone()).or_insert_with(|| value.clone());
        }
    }

    fn kind(&self) -> ObjectKind {
        self.shape.as_ref().map_or(ObjectKind::Rectangle, |&(kind, _)| kind)
    }

    /// An object turns about its position, not its centre.
    fn frame(&self, position: Vector) -> Affine {
        Affine::rotation(self.rotation.unwrap_or(0.0)).shifted(position)
    }

    /// An isometric shape is projected first, and then turned in the picture.
    fn figure(&self, position: Vector, projection: Affine) -> Option<Figure> {
        let form = match &self.shape {
            None => Form::Rectangle(self.size),
            Some((ObjectKind::Ellipse, _)) => Form::Ellipse(self.size),
            Some((ObjectKind::Capsule, _)) => Form::Capsule(self.size),
            Some((ObjectKind::Polygon, points)) => Form::Polygon(points.clone()),
            Some((ObjectKind::Polyline, points)) => Form::Polyline(points.clone()),
            Some(_) => return None,
        };
        Some(Figure { form, transform: projection.linear().then(self.frame(position)) })
    }
}

impl Reader<'_> {
    pub async fn read_objects(&mut self, group: &Node<'_>, offset: Vector, layer: &mut Layer) -> Result<()> {
        let first = self.level.objects.len();
        let mut sprites = Vec::new();
        for node in group.children("objects", &["object"])? {
            let node = node?;
            let (object, visible) = self.read_object(&node, offset).await.map_err(|error| node.locate(error))?;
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
    async fn read_object(&mut self, node: &Node<'_>, offset: Vector) -> Result<(Object, bool)> {
        let (mut fields, template) = self.read_instance(node).await?;
        let projection = self.map.projection;
        let position = offset + projection.point(node.vector("x", "y")?);
        let (mut kind, mut figure) = (fields.kind(), fields.figure(position, projection));
        let mut placed_tile = None;
        if let Some((index, transform)) = self.tile_of(node, &fields, template.as_deref()).await? {
            let (tile, transform) = (&self.level.tiles[index], transform.then(fields.frame(position)));
            (kind, figure) = (ObjectKind::Tile, Some(tile.whole().then(transform)));
            placed_tile = Some((index, transform));
            self.contents.spend(tile.shapes.weight())?;
            fields.inherit(tile);
        }
        self.add_defaults(&fields.class, &["object"], &mut fields.properties)?;
        let object = Object {
            id: node.or_default("id")?,
            name: fields.name,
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

    /// An object's tile among the level's, and the way from its pixels to pixels from the object's position.
    async fn tile_of(
        &mut self,
        node: &Node<'_>,
        fields: &Fields,
        template: Option<&Template>,
    ) -> Result<Option<(usize, Affine)>> {
        // An instance's own id is one of the map's. Its template's is one of the template's.
        let (gid, (tileset, id)) = match template {
            _ if fields.gid.number() != 0 => (fields.gid, self.find_tile(fields.gid)?),
            Some(&Template { fields: Fields { gid, .. }, ref tileset }) if gid.number() != 0 => {
                let (first, path) =
                    tileset.as_ref().filter(|it| it.0 <= gid.number()).ok_or_else(|| in_no_tileset(gid))?;
                (gid, (self.external_tileset(node, path).await?, gid.number() - first))
            }
            _ => return Ok(None),
        };
        let in_map = || self.map.tilesets.iter().find(|numbered| Arc::ptr_eq(&numbered.tileset, &tileset));
        let number = match fields.gid.number() {
            0 => in_map().map_or(gid.number(), |numbered| numbered.first.saturating_add(id)),
            own => own,
        };
        let index = self.use_tile(&tileset, id, number)?;
        Ok(Some((index, tileset.in_object(&self.level.tiles[index], gid, fields.size, self.map.layout.orientation))))
    }

    /// Old maps keep properties on the group, where they stand for each of its shapes, or else for the whole tile.
    pub async fn read_tile_shapes(&mut self, group: &Node<'_>, projection: Affine, tile: &mut TileType) -> Result<()> {
        let (group_class, mut shared) = (group.or_default::<String>("class")?, self.read_properties(group)?);
        self.add_defaults(&group_class, &["layer"], &mut shared)?;
        for node in group.children("objects", &["object"])? {
            let node = node?;
            let (fields, _) = self.read_instance(&node).await?;
            let Some(figure) = fields.figure(projection.point(node.vector("x", "y")?), projection) else { continue };
            let mut properties = shared.clone();
            properties.extend(fields.properties);
            self.add_defaults(&fields.class, &["object"], &mut properties)?;
            let class = if fields.class.is_empty() { group_class.clone() } else { fields.class };
            let shape = TileShape { class, properties, figure };
            self.contents.spend(shape.weight())?;
            tile.shapes.push(shape);
        }
        if tile.shapes.is_empty() {
            shared.append(&mut tile.properties);
            tile.properties = shared;
        }
        Ok(())
    }

    async fn read_instance(&mut self, node: &Node<'_>) -> Result<(Fields, Option<Arc<Template>>)> {
        let fields = self.read_fields(node)?;
        let Some(path) = node.path("template")? else { return Ok((fields, None)) };
        if !self.templates.contains_key(&path) {
            let file = self.files.follow(node, "template", &path).await?;
            let template = self.read_template(&file.parse()?.root()?)?;
            self.templates.insert(path.clone(), Arc::new(template));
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
            name: node.or_default("name")?,
            class: class_of(node)?,
            size: node.vector("width", "height")?,
            rotation: node.get("rotation")?,
            visible: node.get("visible")?,
            gid: Gid(node.or_default("gid")?),
            shape: self.read_shape(node)?,
            properties: self.read_properties(node)?,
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
