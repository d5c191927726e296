//! Plays ten seconds over a bad connection, and shows how each peer ended.

use hydrant_ggrs::{Conditions, Result, play_on_loopback};
use std::time::Duration;

fn main() -> Result<()> {
    let conditions = Conditions { delay: Duration::from_millis(60), jitter: Duration::from_millis(30), loss: 0.1 };
    println!("Two bots play 600 frames on 127.0.0.1 with {conditions:?}");
    let outcomes = play_on_loopback(600, conditions, Duration::from_secs(60))?;
    for (player, outcome) in (1..).zip(&outcomes) {
        println!(
            "peer {player}: checksum {:032x}, bones {:?}, {} rollbacks, {} packets lost",
            outcome.game.checksum(),
            outcome.game.tally().bones,
            outcome.rollbacks,
            outcome.lost_packets,
        );
    }
    if outcomes[0].game.checksum() == outcomes[1].game.checksum() { Ok(()) } else { Err("the peers differ".into()) }
}
