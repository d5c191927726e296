//! Reads its input as a seed for a scene, and then as calls: a byte for the kind of each, and two to seed its arguments.
//! So a mutation adds, drops or swaps whole calls.

#![no_main]

/// The library's own property tests, of which only a part is used here.
#[allow(dead_code)]
#[path = "../../crates/hydrant/tests/library"]
mod library {
    pub mod figures;
    pub mod oracle;
    #[path = "saving/player.rs"]
    pub mod player;
    pub mod scene;
    pub mod trial;
}

use hydrant::World;
use library::{figures, oracle, player::Player, scene, trial::Trial};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let calls = input.as_chunks().0.iter().map(|&[kind, low, high]| (kind, u16::from_le_bytes([low, high]).into()));
    let calls: Vec<(u8, u64)> = calls.collect();
    match calls[..] {
        [(0..192, seed), ref calls @ ..] => under_the_oracle(seed, calls),
        [(_, seed), ref calls @ ..] => beside_a_restored_copy(seed, calls),
        [] => {}
    }
});

fn under_the_oracle(seed: u64, calls: &[(u8, u64)]) {
    let mut dice = figures::Dice::new(seed);
    let mut trial = Trial::new(&mut dice);
    for &(kind, seed) in calls {
        // The same move several times over, as in a game, since that is what wedges and piles things up.
        for _ in 0..if kind < 192 { 1 + kind % 8 } else { 1 } {
            dice.rng.seed(seed);
            match kind {
                0..192 => trial.any_move(&mut dice),
                192..248 => trial.any_change(&mut dice),
                248.. => trial.any_questions(&mut dice),
            }
        }
    }
}

/// The player makes every public call, with stale handles too. Nothing may panic, and the copy must answer the same.
fn beside_a_restored_copy(seed: u64, calls: &[(u8, u64)]) {
    let (mut player, mut world) = Player::with_world(seed);
    let mut copy = world.clone();
    for &(kind, seed) in calls {
        if kind < 8 {
            copy = World::from_bytes(&world.to_bytes()).expect("a saved world loads");
        }
        let [answers, copied] = [&mut world, &mut copy].map(|world| {
            let mut log = String::new();
            player.rng.seed(seed);
            player.play(world, 1, &mut log);
            log
        });
        assert_eq!(answers, copied);
    }
    assert_eq!(world.checksum(), copy.checksum());
}
