//! The window: keys in, pictures out.

mod app;
mod keys;
mod panel;
mod screenshot;
#[cfg(test)]
mod tests;
mod watch;

use eframe::egui::{Theme, ViewportBuilder};

use crate::{Error, Options, game::Player};
use app::App;
use screenshot::Screenshot;

/// Opens the playground, and returns when its window closes. Call it from the main thread.
///
/// A file is read before the window opens, so a bad one is the same error with or without a display.
pub fn play(options: Options) -> Result<(), Error> {
    let player = Player::new(options.start)?;
    let game = player.playing.game();
    if player.playing.level().is_some() {
        eprintln!("{}", [&[game.status().trim_end().to_owned()], game.notes()].concat().join("\n"));
    }
    let screenshot = options.screenshot.map(Screenshot::new);
    let viewport = ViewportBuilder::default().with_inner_size([1120.0, 680.0]).with_min_inner_size([640.0, 400.0]);
    let wanted = screenshot.clone();
    eframe::run_native(
        "Hydrant",
        eframe::NativeOptions { viewport, ..Default::default() },
        Box::new(|creation| {
            creation.egui_ctx.set_theme(Theme::Light);
            Ok(Box::new(App::new(player, wanted)))
        }),
    )
    .map_err(|error| match error {
        // The reason comes after a place in winit's source.
        eframe::Error::WinitEventLoop(cause) => Error::NoDisplay(cause.to_string().rsplit(": ").take(1).collect()),
        other => Error::Window(other.to_string()),
    })?;
    screenshot.map_or(Ok(()), |screenshot| screenshot.write())
}
