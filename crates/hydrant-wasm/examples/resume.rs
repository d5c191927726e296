//! Loads a saved world from standard input, plays it on, and saves it to standard output. `js/test/saving.test.js`
//! plays the same script in JavaScript, and expects the same bytes.

use hydrant::{Body, Circle, Kind, World};
use std::error::Error;
use std::io::{self, Read, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let mut world = World::from_bytes(&bytes)?;
    for tick in 0..60 {
        let ball =
            world.insert(Body::actor(Circle::new(tick as f64 * 1.7, 3.1, 2.5)).pushable().user_data(tick as u64))?;
        for (index, body) in world.bodies().collect::<Vec<_>>().into_iter().enumerate() {
            let is_actor = world.info(body).is_some_and(|info| info.kind == Kind::Actor);
            let step = |modulus: usize| ((tick / 7 + index) % modulus) as f64 - 2.0;
            let speed = if is_actor { 2.3 } else { 0.1 };
            world.move_by(body, [step(5) * speed, step(7) * speed])?;
        }
        if tick % 3 != 0 {
            world.remove(ball)?;
        }
        world.next_event();
    }
    Ok(io::stdout().write_all(&world.to_bytes())?)
}
