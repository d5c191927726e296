//! A match between two bots that share nothing but packets.

use crate::Result;
use crate::game::{Game, Input};
use crate::network::{BadSocket, Conditions};
use crate::rollback::{Netplay, Rollback};
use ggrs::{DesyncDetection, GgrsEvent, P2PSession, PlayerType, SessionBuilder, SessionState};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

/// The frames between a button's press and its effect. Each one hides a frame of the network's delay.
pub const INPUT_DELAY: i32 = 2;
const FRAME: Duration = Duration::from_micros(16_667);

/// How a match ended for one peer.
#[derive(Debug)]
pub struct Outcome {
    /// The game at the last frame, once every input before it was known.
    pub game: Game,
    /// How many times the peer guessed wrong and went back.
    pub rollbacks: u32,
    /// How many of its packets were lost.
    pub lost_packets: u32,
}

/// Plays `frames` frames at 60 a second between two peers on 127.0.0.1.
///
/// # Errors
/// If ggrs finds that the peers differ, or they are not done within `time_limit`.
pub fn play_on_loopback(frames: i32, conditions: Conditions, time_limit: Duration) -> Result<[Outcome; 2]> {
    let (first, second) = (BadSocket::bind(conditions, 1)?, BadSocket::bind(conditions, 2)?);
    let (addresses, lost) = ([first.address()?, second.address()?], [first.lost.clone(), second.lost.clone()]);
    let mut peers = [Peer::new(0, first, addresses[1], time_limit)?, Peer::new(1, second, addresses[0], time_limit)?];

    let start = Instant::now();
    while start.elapsed() < time_limit {
        // A peer that is done plays on, since the other may still lack its inputs.
        if let [Some(first), Some(second)] = [peers[0].step(frames)?, peers[1].step(frames)?] {
            return Ok([(0, first), (1, second)].map(|(player, game)| Outcome {
                game,
                rollbacks: peers[player].rollback.rollbacks,
                lost_packets: lost[player].get(),
            }));
        }
        std::thread::sleep(FRAME);
    }
    let [first, second] = peers.map(|peer| peer.rollback.game.frame());
    Err(format!("after {time_limit:?} the peers were at frames {first} and {second} of {frames}").into())
}

struct Peer {
    player: usize,
    session: P2PSession<Netplay>,
    rollback: Rollback,
    /// The latest version of the last frame.
    ending: Option<Game>,
}

impl Peer {
    fn new(player: usize, socket: BadSocket, other: SocketAddr, patience: Duration) -> Result<Self> {
        let session = SessionBuilder::new()
            .with_input_delay(INPUT_DELAY as usize)
            .with_desync_detection_mode(DesyncDetection::On { interval: 10 })
            .with_disconnect_timeout(patience)
            .add_player(PlayerType::Local, player)?
            .add_player(PlayerType::Remote(other), 1 - player)?
            .start_p2p_session(socket)?;
        Ok(Self { player, session, rollback: Rollback::new()?, ending: None })
    }

    /// Gives the game at frame `last` once that can no longer change.
    fn step(&mut self, last: i32) -> Result<Option<Game>> {
        self.session.poll_remote_clients();
        for event in self.session.events() {
            if let GgrsEvent::DesyncDetected { frame, .. } = event {
                return Err(format!("the peers differ at frame {frame}").into());
            }
        }
        if self.session.current_state() != SessionState::Running {
            return Ok(None);
        }
        self.session.add_local_input(self.player, Input::of_bot(self.player, self.session.current_frame()))?;
        for request in self.session.advance_frame()? {
            self.rollback.handle(request)?;
            if self.rollback.game.frame() == last {
                self.ending = Some(self.rollback.game.clone());
            }
        }
        Ok(self.ending.clone().filter(|_| self.session.confirmed_frame() >= last))
    }
}
