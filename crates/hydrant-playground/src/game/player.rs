//! Runs a game at its fixed tick rate, whatever the frame rate, and restarts, reloads and saves it.

use std::path::{Path, PathBuf};

use hydrant::Vector;

use super::{Playing, Switch, TICKS_PER_SECOND, recording};
use crate::{Buttons, Mode, Start, error::Result};

/// After a longer stall than this, the game does not try to catch up.
const LONGEST_FRAME: f64 = 0.25;

pub struct Player {
    pub start: Start,
    pub playing: Playing,
    pub paused: bool,
    /// Why the game stopped, or why it is still the last good one.
    pub error: Option<String>,
    /// How the last reload, save or change of shape went.
    pub news: Option<Result<String>>,
    ticks: u64,
    /// Time that has passed and has not been played, in ticks.
    owed: f64,
}

impl Player {
    pub fn new(start: Start) -> Result<Self> {
        let playing = Playing::open(&start)?;
        // Half a tick in hand keeps a 60 Hz display from getting now two ticks, now none.
        Ok(Self { start, playing, paused: false, error: None, news: None, ticks: 0, owed: 0.5 })
    }

    pub fn seconds(&self) -> f32 {
        (self.ticks % 1_000_000) as f32 / TICKS_PER_SECOND as f32
    }

    /// Plays the ticks that fall in this much time. `buttons` is asked once for each.
    pub fn advance(&mut self, seconds: f64, mut buttons: impl FnMut() -> Buttons) {
        if !self.paused {
            self.owed += seconds.min(LONGEST_FRAME) * f64::from(self.playing.game().ticks_per_second());
        }
        while self.owed >= 1.0 && !self.paused {
            self.owed -= 1.0;
            self.step(buttons());
        }
    }

    pub fn step(&mut self, buttons: Buttons) {
        self.ticks += 1;
        let outcome = self.playing.game_mut().tick(buttons);
        self.paused |= outcome.is_err();
        self.report(outcome);
    }

    pub fn open(&mut self, start: Start) {
        let outcome = Self::new(start).map(|opened| *self = opened);
        self.report(outcome);
    }

    pub fn restart(&mut self) {
        let paused = self.paused;
        self.open(self.start_with(self.mode()));
        self.paused = paused;
    }

    /// The files that the game was made from, pictures included.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = Vec::new();
        if let Start::Scenario(path) = &self.start {
            files.push(path.clone());
        }
        if let Some(level) = self.playing.level() {
            files.extend(level.files().iter().chain(level.images().iter().map(|image| &image.path)).cloned());
        }
        files
    }

    /// Reads the files again. In a level, the dog stays where it is and moves as it did.
    pub fn reload(&mut self) {
        self.reopen(self.start_with(self.mode()), "Reloaded.");
    }

    pub fn flip_switch(&mut self) {
        match self.mode() {
            Some(Mode::TopDown) => self.reopen(self.start_with(Some(Mode::Platformer)), "Now a platformer."),
            Some(Mode::Platformer) => self.reopen(self.start_with(Some(Mode::TopDown)), "Now top-down."),
            None => {
                let outcome = self.playing.game_mut().flip_switch();
                self.report(outcome);
            }
        }
    }

    pub fn click(&mut self, point: Vector) {
        let outcome = self.playing.game_mut().click(point);
        self.report(outcome);
    }

    pub fn change_shape(&mut self) {
        self.news = Some(self.playing.game_mut().change_shape());
    }

    fn mode(&self) -> Option<Mode> {
        let Switch::Platformer(on) = self.playing.game().switch()? else { return None };
        Some(if on { Mode::Platformer } else { Mode::TopDown })
    }

    fn start_with(&self, new_mode: Option<Mode>) -> Start {
        let mut start = self.start.clone();
        if let Start::Level { mode, .. } = &mut start {
            *mode = new_mode;
        }
        start
    }

    fn reopen(&mut self, start: Start, news: &str) {
        let outcome = Self::new(start).and_then(|mut opened| {
            if let (Playing::Level(new), Playing::Level(old)) = (&mut opened.playing, &self.playing) {
                new.carry_on_from(old)?;
            }
            *self = Self { paused: self.paused, news: Some(Ok(news.to_owned())), ..opened };
            Ok(())
        });
        self.report(outcome);
    }

    /// Saves what has been played as a new file in `folder`.
    pub fn save(&mut self, folder: &Path) {
        let recording = self.playing.game().recording();
        self.news = Some(recording::save(&recording.scenario, folder).map(|path| {
            let part = if recording.cut_short { "the first " } else { "" };
            format!("Saved {part}{} ticks as {}", recording.scenario.ticks(), path.display())
        }));
    }

    fn report(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            (self.error, self.news) = (Some(error.to_string()), None);
        }
    }
}
