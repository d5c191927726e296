//! One picture of the scene, without the panels.

use std::{
    io,
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use eframe::egui::{ColorImage, Context, Rect, ViewportCommand};

use crate::error::{Error, Result};

/// The panels take a few frames to find their sizes.
const SETTLED_FRAME: u64 = 4;

#[derive(Clone)]
pub struct Screenshot {
    path: PathBuf,
    picture: Arc<OnceLock<ColorImage>>,
}

impl Screenshot {
    pub fn new(path: PathBuf) -> Self {
        Self { path, picture: Arc::default() }
    }

    /// Call on every frame. Closes the window once the picture is taken.
    pub fn take(&self, context: &Context, scene: Rect) {
        if self.picture.get().is_some() {
            context.send_viewport_cmd(ViewportCommand::Close);
        } else if context.cumulative_frame_nr() >= SETTLED_FRAME {
            let (picture, density) = (self.picture.clone(), context.pixels_per_point());
            context.request_screenshot(move |window| {
                picture.get_or_init(|| window.region(&scene.shrink(1.0), Some(density)));
            });
        }
    }

    pub fn write(&self) -> Result<()> {
        let failed = |cause| Error::Write { path: self.path.clone(), cause };
        let picture = self.picture.get().ok_or_else(|| failed(io::Error::other("the window was closed first")))?;
        let [width, height] = picture.resolution().map(|side| side as u32);
        let rgb: Vec<u8> = picture.pixels().iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
        image::save_buffer(&self.path, &rgb, width, height, image::ColorType::Rgb8)
            .map_err(|cause| failed(io::Error::other(cause)))
    }
}
