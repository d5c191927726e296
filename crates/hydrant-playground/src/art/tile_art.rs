//! A level's own pictures.

use eframe::egui::{
    Color32, ColorImage, Context, Mesh, TextureHandle, TextureOptions, Vec2, epaint::Vertex, pos2, vec2,
};
use hydrant::Vector;
use hydrant_levels::{Image, Level};

use super::Camera;

struct Sheet {
    texture: TextureHandle,
    /// Of the file, which may be larger than the texture.
    size: Vec2,
}

#[derive(Default)]
pub struct TileArt {
    sheets: Vec<Option<Sheet>>,
    /// Why some images could not be read.
    pub problem: Option<String>,
}

impl TileArt {
    pub fn load(context: &Context, level: Option<&Level>) -> Self {
        let (mut sheets, mut problems) = (Vec::new(), Vec::new());
        for image in level.map_or(&[][..], Level::images) {
            let sheet = load_sheet(context, image);
            problems.extend(sheet.as_ref().err().map(|cause| format!("{}: {cause}", image.path.display())));
            sheets.push(sheet.ok());
        }
        let (unread, all) = (problems.len(), sheets.len());
        let problem = problems.first().map(|first| format!("Images not read: {unread} of {all}. {first}"));
        Self { sheets, problem }
    }

    /// Whether the level has images, and all were read.
    pub fn is_complete(&self) -> bool {
        !self.sheets.is_empty() && self.problem.is_none()
    }

    /// Tells whether there is any art to draw.
    pub fn draw(&self, camera: &Camera, level: &Level, y_up: bool) -> bool {
        let to_world = |point| level_point(point, y_up);
        let region = camera.region();
        let [a, b] = [region.min(), region.max()].map(to_world);
        for sprite in level.sprites(hydrant::Rect::new(a.x, a.y.min(b.y), region.width, region.height)) {
            let Some(Some(sheet)) = self.sheets.get(sprite.image) else { continue };
            // Sampling just inside the tile keeps its neighbours on the sheet from bleeding in.
            let source = sprite.source.grown(-0.02);
            let (min, max) = (source.min(), source.max());
            let mut mesh = Mesh::with_texture(sheet.texture.id());
            for (corner, [u, v]) in
                sprite.corners.into_iter().zip([[min.x, min.y], [max.x, min.y], [max.x, max.y], [min.x, max.y]])
            {
                mesh.vertices.push(Vertex {
                    pos: camera.place(to_world(corner)),
                    uv: pos2(u as f32 / sheet.size.x, v as f32 / sheet.size.y),
                    color: Color32::WHITE.gamma_multiply(sprite.opacity.clamp(0.0, 1.0) as f32),
                });
            }
            mesh.indices = vec![0, 1, 2, 0, 2, 3];
            camera.painter.add(mesh);
        }
        self.sheets.iter().any(Option::is_some)
    }
}

/// From a level's pixels to the world, or back.
pub fn level_point(point: Vector, y_up: bool) -> Vector {
    Vector::new(point.x, if y_up { -point.y } else { point.y })
}

fn load_sheet(context: &Context, image: &Image) -> image::ImageResult<Sheet> {
    let mut picture = image::open(&image.path)?;
    let size = vec2(picture.width() as f32, picture.height() as f32);
    let largest = context.input(|input| input.max_texture_side) as u32;
    if picture.width().max(picture.height()) > largest {
        picture = picture.resize(largest, largest, image::imageops::Nearest);
    }
    let mut pixels = picture.into_rgba8();
    for pixel in pixels.pixels_mut().filter(|pixel| image.transparent.is_some_and(|key| key == pixel.0[..3])) {
        pixel.0[3] = 0;
    }
    let picture = ColorImage::from_rgba_unmultiplied([pixels.width() as usize, pixels.height() as usize], &pixels);
    Ok(Sheet { texture: context.load_texture("tiles", picture, TextureOptions::NEAREST), size })
}
