//! Reads its input as a saved world, and mends its length and hash so that the records are read. What loads must play
//! without a panic, and save as a world that goes on in the same way.

#![no_main]

#[allow(dead_code)]
#[path = "../../crates/hydrant/tests/library/saving"]
mod saving {
    pub mod envelope;
    pub mod player;
    pub mod stir;
}

use hydrant::World;
use saving::{envelope, player::Player, stir::stir};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // The place of the hash is free to choose the calls.
    let Some((bytes, &seed)) = input.split_last_chunk() else { return };
    let Some((header, records)) = bytes.split_at_checked(envelope::HEADER) else { return };
    let Ok(mut world) = World::from_bytes(&envelope::seal(header[8], records)) else { return };
    let mut copy = reloaded(&world);
    let [answers, copied] = [&mut world, &mut copy].map(|world| {
        let mut player = Player::new(u64::from_le_bytes(seed));
        let mut log = stir(world, &mut player.rng);
        player.play(world, 10, &mut log);
        log
    });
    assert_eq!(answers, copied);
    assert_eq!(reloaded(&world).checksum(), copy.checksum());
});

fn reloaded(world: &World) -> World {
    World::from_bytes(&world.to_bytes()).expect("a saved world loads")
}
