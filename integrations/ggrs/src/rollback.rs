//! All that there is between ggrs and the game.

use crate::Result;
use crate::game::{Game, Input};
use ggrs::{Config, GgrsRequest, PredictRepeatLast};
use std::net::SocketAddr;

/// The game's types, for ggrs.
#[derive(Debug)]
pub struct Netplay;

impl Config for Netplay {
    type Input = Input;
    type InputPredictor = PredictRepeatLast;
    type State = Game;
    type Address = SocketAddr;
}

/// A game that ggrs can save, restore and advance.
#[derive(Debug)]
pub struct Rollback {
    /// The game as this peer now believes it to be.
    pub game: Game,
    /// How many times it was restored.
    pub rollbacks: u32,
}

impl Rollback {
    /// At the first frame.
    pub fn new() -> Result<Self> {
        Ok(Self { game: Game::new()?, rollbacks: 0 })
    }

    /// Does one of the things that a session's `advance_frame` asks for.
    pub fn handle(&mut self, request: GgrsRequest<Netplay>) -> Result<()> {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                cell.save(frame, Some(self.game.clone()), Some(self.game.checksum()));
            }
            GgrsRequest::LoadGameState { cell, .. } => {
                self.game = cell.load().ok_or("ggrs asked for a frame that was never saved")?;
                self.rollbacks += 1;
            }
            GgrsRequest::AdvanceFrame { inputs } => {
                self.game.advance(&inputs.iter().map(|&(input, _)| input).collect::<Vec<_>>())?;
            }
        }
        Ok(())
    }
}
