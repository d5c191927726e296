//! What a new user writes first. `.ci/run` builds it outside the workspace, against the library as users get it.

use hydrant::*;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut world = World::new();
    world.insert(Body::solid(Rect::new(100.0, 100.0, 32.0, 48.0)))?;
    let dog = world.insert(Body::actor(Rect::new(0.0, 108.0, 48.0, 32.0)))?;
    let moved = world.move_by(dog, [500.0, 0.0])?;
    assert_eq!(moved.position.x, 52.0); // flush against the hydrant
    println!("the dog stopped at x = {}", moved.position.x);
    Ok(())
}
