//! A match between two bots that share nothing but packets.

use crate::Result;
use crate::game::{Game, Input};
use crate::network::{BadSocket, Conditions};
use crate::rollback::{Netplay, Rollback};
use ggrs::{DesyncDetection, GgrsError, GgrsEvent, P2PSession, PlayerType, SessionBuilder, SessionState};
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
/// If ggrs finds that the peers differ or that one has gone, or they are not done within `time_limit`.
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
    /// How many more frames it sits out, for the other peer to catch up.
    wait: u32,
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
        Ok(Self { player, session, rollback: Rollback::new()?, ending: None, wait: 0 })
    }

    /// Gives the game at frame `last` once that can no longer change.
    fn step(&mut self, last: i32) -> Result<Option<Game>> {
        self.session.poll_remote_clients();
        for event in self.session.events() {
            match event {
                GgrsEvent::DesyncDetected { frame, .. } => {
                    return Err(format!("the peers differ at frame {frame}").into());
                }
                GgrsEvent::Disconnected { addr } => return Err(format!("the peer at {addr} has gone").into()),
                // A peer that stays ahead guesses more, and so does most of the rolling back.
                GgrsEvent::WaitRecommendation { skip_frames } => self.wait += skip_frames,
                _ => {}
            }
        }
        if self.session.current_state() != SessionState::Running {
            return Ok(None);
        }
        if self.wait > 0 {
            self.wait -= 1;
        } else {
            self.advance(last)?;
        }
        Ok(self.ending.clone().filter(|_| self.session.confirmed_frame() >= last))
    }

    fn advance(&mut self, last: i32) -> Result<()> {
        self.session.add_local_input(self.player, Input::of_bot(self.player, self.session.current_frame()))?;
        let requests = match self.session.advance_frame() {
            // The other peer is too far behind to guess for.
            Err(GgrsError::PredictionThreshold) => return Ok(()),
            requests => requests?,
        };
        for request in requests {
            self.rollback.handle(request)?;
            if self.rollback.game.frame() == last {
                self.ending = Some(self.rollback.game.clone());
            }
        }
        Ok(())
    }
}

#[test]
fn a_peer_that_is_ahead_waits_for_the_other() -> Result<()> {
    let perfect = Conditions { delay: Duration::ZERO, jitter: Duration::ZERO, loss: 0.0 };
    let (first, second) = (BadSocket::bind(perfect, 1)?, BadSocket::bind(perfect, 2)?);
    let (addresses, patience) = ([first.address()?, second.address()?], Duration::from_secs(60));
    let mut peers = [Peer::new(0, first, addresses[1], patience)?, Peer::new(1, second, addresses[0], patience)?];
    let play_until = |peers: &mut [Peer; 2], is_done: fn(i32, i32) -> bool| {
        for _ in 0..1000 {
            let [first, second] = peers.each_ref().map(|peer| peer.session.current_frame());
            if is_done(first, second) {
                return Ok(());
            }
            peers.iter_mut().try_for_each(|peer| peer.step(i32::MAX).map(drop))?;
            std::thread::sleep(FRAME);
        }
        Result::Err("the peers never got there".into())
    };
    play_until(&mut peers, |first, second| first > 0 && second > 0)?;
    (0..7).try_for_each(|_| peers[0].step(i32::MAX).map(drop))?;
    assert!(peers[0].session.current_frame() - peers[1].session.current_frame() > 4);
    play_until(&mut peers, |first, second| first - second <= 3)
}
