//! The JavaScript workloads. Scenes, inputs and the fault checker are the ones here; `js/run.js` drives each engine,
//! in a Node process of its own, so that no engine's calls spoil the code that is compiled for another.

use crate::Moved;
use crate::check::{self, Faults, Step};
use crate::scene::{SIDE, Scene, TILE};
use crate::workload::{headings, jumps};
use std::io::Write;
use std::process::{Command, Stdio, exit};
use std::sync::Once;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/js");

pub fn run(engine: &str, scene: &Scene, faults: Option<&mut Faults>) -> f64 {
    static INSTALL: Once = Once::new();
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    INSTALL.call_once(|| drop(output(npm, &["install", "--no-audit", "--no-fund"], "")));
    let bytes = output("node", &["run.js"], &request(engine, scene, faults.is_some()));
    let numbers: Vec<f64> = bytes.as_chunks().0.iter().map(|&bytes| f64::from_ne_bytes(bytes)).collect();
    if let Some(faults) = faults {
        let (mut places, mut steps) = (scene.actors.clone(), Vec::new());
        for (actor, &[dx, dy, x, y, on_floor]) in (0..scene.actors.len()).cycle().zip(numbers[1..].as_chunks().0) {
            let from = std::mem::replace(&mut places[actor], [x, y]);
            steps.push(Step { from, delta: [dx, dy], moved: Moved { position: [x, y], on_floor: on_floor != 0.0 } });
        }
        *faults = check::moves(scene, &steps, false);
    }
    numbers[0]
}

/// Lists of finite numbers have the same form in JSON as in `Debug`.
fn request(engine: &str, scene: &Scene, record: bool) -> String {
    let Scene { actors, actor_size, top_down, .. } = scene;
    let numbers = |flags: &[bool]| flags.iter().map(|&flag| u8::from(flag)).collect::<Vec<_>>();
    let tiles: Vec<_> = scene.tiles.chunks(SIDE).map(numbers).collect();
    let solids: Vec<_> =
        scene.solids.iter().map(|r| [r.min[0], r.min[1], r.max[0] - r.min[0], r.max[1] - r.min[1]]).collect();
    let inputs = if *top_down {
        format!(r#""ticks":120,"headings":{:?}"#, headings(scene))
    } else {
        format!(r#""ticks":300,"jumps":{:?}"#, numbers(&jumps(scene)))
    };
    format!(
        r#"{{"engine":"{engine}","record":{record},"topDown":{top_down},"tileSize":{TILE},"tiles":{tiles:?},
        "solids":{solids:?},"actors":{actors:?},"actorSize":{actor_size:?},{inputs}}}"#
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
