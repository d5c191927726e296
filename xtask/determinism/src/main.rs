//! Plays every scenario and a long random run, and prints a checksum for each. `cargo xtask determinism` runs this on
//! each platform, and compares what it prints with `checksums.txt`.

#[path = "../../../crates/hydrant/tests/library/saving/player.rs"]
mod player;

use hydrant::World;
use hydrant_scenario::{Runner, Scenario};
use player::Player;
use std::error::Error;
use std::fmt::{self, Write};
use std::hash::Hasher;

type Play<'a> = dyn Fn(&mut Log) -> Result<(), Box<dyn Error>> + 'a;

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
const SEEDS: u64 = 12;
const ROUNDS: u32 = 40;
const CALLS_A_ROUND: u32 = 100;

/// A hash of answers as `Debug` writes them, which tells any two numbers apart, even 0 and -0.
#[derive(Default)]
struct Log(fnv::FnvHasher);

impl Write for Log {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write(text.as_bytes());
        Ok(())
    }
}

fn main() {
    #[cfg(target_family = "wasm")]
    std::panic::set_hook(Box::new(|panic| print(&format!("{panic}\n"))));
    let report = |name: &str, play: &Play| {
        let mut log = Log::default();
        play(&mut log).unwrap_or_else(|error| panic!("{name}: {error}"));
        print(&format!("{:016x} {name}\n", log.0.finish()));
    };
    for (name, bytes) in FILES.iter().filter(|(name, _)| name.ends_with(".toml")) {
        report(name, &|log| scenario(Scenario::parse(str::from_utf8(bytes)?, name)?, log));
    }
    for seed in 0..SEEDS {
        report(&format!("random run {seed}"), &|log| random_run(seed, log));
    }
}

fn scenario(scenario: Scenario, log: &mut Log) -> Result<(), Box<dyn Error>> {
    let mut runner = Runner::with_files(scenario, FILES)?;
    while let Some(tick) = runner.tick()? {
        let world = runner.world();
        write!(log, "{:?}", (tick.moves, tick.events, tick.failures.len(), world.checksum()))?;
        for (_, body) in runner.stage().named() {
            write!(log, "{:?}", (world.touching(body), world.floor(body)))?;
        }
    }
    log.0.write(&runner.world().to_bytes());
    Ok(())
}

/// Each round goes on from the saved bytes, so a world that one platform saves is shown to load on the others.
fn random_run(seed: u64, log: &mut Log) -> Result<(), Box<dyn Error>> {
    let (mut player, mut world) = Player::with_world(seed);
    for _ in 0..ROUNDS {
        player.play(&mut world, CALLS_A_ROUND, log);
        write!(log, "{}", world.checksum())?;
        let bytes = world.to_bytes();
        log.0.write(&bytes);
        world = World::from_bytes(&bytes)?;
    }
    Ok(())
}

#[cfg(not(target_family = "wasm"))]
fn print(text: &str) {
    print!("{text}");
}

#[cfg(target_family = "wasm")]
#[allow(unsafe_code, reason = "an import must be declared so; run.mjs gives it")]
fn print(text: &str) {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        safe fn print_bytes(start: *const u8, length: usize);
    }
    print_bytes(text.as_ptr(), text.len());
}
