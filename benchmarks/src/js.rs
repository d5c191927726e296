//! The JavaScript workloads. Scenes, inputs and the fault checker are the ones here; `js/run.js` or `js/horde.js` drives
//! each engine, in a Node process of its own, so that no engine's calls spoil the code that is compiled for
//! another.

use crate::check::{self, Log, Step};
use crate::driver::{dice, wants_to_jump};
use crate::engines::Likeness;
use crate::game::Play;
use crate::measure::Outcome;
use crate::scene::{SIDE, SIZE, Scene, Solid, TILE, Vec2};
use std::io::Write;
use std::process::{Command, Stdio, exit};
use std::sync::Once;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/js");

pub fn run(engine: &str, scene: &Scene, is_checked: bool) -> Outcome {
    let numbers = run_script(&["run.js"], &request(engine, scene, is_checked));
    let faults = is_checked.then(|| check::faults(scene, &log(scene, &numbers[1..]), Likeness::EXACT));
    Outcome { nanoseconds: numbers[0], result: None, faults }
}

/// The unit is one enemy's share of a tick. The result is the share of the distance asked that the enemies went.
pub fn run_horde(engine: &str, scene: &Scene, is_soft: bool, is_checked: bool) -> Outcome {
    let numbers =
        run_script(&["horde.js", if is_soft { "soft" } else { "blocking" }], &request(engine, scene, is_checked));
    let (&[nanoseconds, share, wrong_hits, wrong_counts, tunnels], steps) =
        numbers.split_first_chunk().expect("horde.js starts with five numbers");
    let faults = is_checked.then(|| {
        let mut faults = check::faults(scene, &log(scene, steps), Likeness::EXACT);
        let others = [("wrong hits", wrong_hits), ("wrong counts", wrong_counts), ("tunnels", tunnels)];
        faults.extend(others.map(|(name, count)| (name, count as usize)));
        faults
    });
    Outcome { nanoseconds, result: is_checked.then_some(share), faults }
}

fn run_script(arguments: &[&str], request: &str) -> Vec<f64> {
    static INSTALL: Once = Once::new();
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    INSTALL.call_once(|| drop(output(npm, &["install", "--no-audit", "--no-fund"], "")));
    let bytes = output("node", arguments, request);
    bytes.as_chunks().0.iter().map(|&bytes| f64::from_ne_bytes(bytes)).collect()
}

fn log(scene: &Scene, numbers: &[f64]) -> Log {
    let (mut centres, half, mut log) = (scene.actors.clone(), scene.game.form.half(), Log::default());
    for (actor, &[dx, dy, left, top, on_floor]) in (0..centres.len()).cycle().zip(numbers.as_chunks().0) {
        let to = [left + half[0], top + half[1]];
        let from = std::mem::replace(&mut centres[actor], to);
        log.steps.push(Step { from, delta: [dx, dy], to, on_floor: on_floor != 0.0 });
    }
    log
}

/// Lists of finite numbers have the same form in JSON as in `Debug`. Boxes are given by their minimum corners.
fn request(engine: &str, scene: &Scene, record: bool) -> String {
    let (game, half, dice) = (scene.game, scene.game.form.half(), dice(scene.game));
    let tiles: Vec<Vec<u8>> =
        scene.tiles.chunks(SIDE).map(|row| row.iter().map(|&full| full.into()).collect()).collect();
    let rectangle = |solid: &Solid| match *solid {
        Solid::Box([x, y], [w, h], 0.0) => [x - w, y - h, 2.0 * w, 2.0 * h],
        _ => panic!("the JavaScript engines take only upright boxes"),
    };
    let solids: Vec<_> = scene.solids.iter().map(rectangle).collect();
    let actors: Vec<Vec2> = scene.actors.iter().map(|[x, y]| [x - half[0], y - half[1]]).collect();
    let inputs = match game.play {
        Play::Wander(speed) => {
            let turns = dice.chunks(game.count).step_by(60).flatten();
            format!(r#""headings":{:?}"#, Vec::from_iter(turns.map(|die| die.map(|v| v * speed))))
        }
        Play::Chase => format!(r#""size":{SIZE},"directions":{:?}"#, &dice[..game.count]),
        _ => format!(r#""jumps":{:?}"#, Vec::from_iter(dice.iter().map(|&die| u8::from(wants_to_jump(die))))),
    };
    let (top_down, size, ticks) = (!game.is_platformer(), half.map(|v| 2.0 * v), game.ticks);
    format!(
        r#"{{"engine":"{engine}","record":{record},"topDown":{top_down},"tileSize":{TILE},"tiles":{tiles:?},
        "solids":{solids:?},"actors":{actors:?},"actorSize":{size:?},"ticks":{ticks},{inputs}}}"#
    )
}

fn output(program: &str, arguments: &[&str], input: &str) -> Vec<u8> {
    let mut command = Command::new(program);
    command.current_dir(FOLDER).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
    let done = command.spawn().and_then(|mut child| {
        child.stdin.take().map_or(Ok(()), |mut stdin| stdin.write_all(input.as_bytes()))?;
        child.wait_with_output()
    });
    match done {
        Ok(done) if done.status.success() => return done.stdout,
        Ok(done) => eprintln!("error: {program} failed ({})", done.status),
        Err(error) => eprintln!("error: cannot run {program}, which the JavaScript workloads need: {error}"),
    }
    exit(1)
}
