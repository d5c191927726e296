//! Copies, checksums and saved bytes.

mod damage;
mod envelope;
mod player;
mod stir;
mod version_1;
mod version_2;

use crate::figures::for_seeds;
use hydrant::*;
use player::Player;
use std::collections::HashSet;

fn reloaded(world: &World) -> World {
    World::from_bytes(&world.to_bytes()).unwrap()
}

fn played(mut player: Player, world: &mut World, calls: u32) -> String {
    let mut log = String::new();
    player.play(world, calls, &mut log);
    log
}

#[test]
fn every_kind_of_copy_goes_on_as_the_original_does() {
    for_seeds(20, |dice| {
        let (mut player, mut world) = Player::with_world(dice.rng.u64(..));
        let mut reused = Player::with_world(dice.rng.u64(..)).1;
        for _ in 0..8 {
            reused.clone_from(&world);
            let (start, bytes, checksum) = (player.clone(), world.to_bytes(), world.checksum());
            let (mut clone, mut loaded, mut log) = (world.clone(), reloaded(&world), String::new());
            player.play(&mut world, 200, &mut log);
            for (name, copy) in [("clone", &mut clone), ("clone_from", &mut reused), ("loaded", &mut loaded)] {
                assert!(copy.checksum() == checksum && copy.to_bytes() == bytes, "{name} starts differently");
                let again = played(start.clone(), copy, 200);
                log.lines().zip(again.lines()).for_each(|(original, again)| assert_eq!(original, again, "{name}"));
                assert!(
                    copy.checksum() == world.checksum() && copy.to_bytes() == world.to_bytes(),
                    "{name} ends apart"
                );
            }
        }
    });
}

#[test]
fn a_ring_of_copies_holds_what_was_put_in_it() {
    for_seeds(6, |dice| {
        let (mut player, mut world) = Player::with_world(dice.rng.u64(..));
        let mut ring = vec![(world.clone(), world.checksum()); 3];
        for _ in 0..1000 {
            let (copy, checksum) = &mut ring[dice.rng.usize(..3)];
            match dice.rng.u8(..4) {
                0 => {
                    copy.clone_from(&world);
                    *checksum = world.checksum();
                }
                1 => {
                    world.clone_from(copy);
                    assert_eq!(world.checksum(), *checksum);
                }
                _ => player.play(&mut world, 1, &mut String::new()),
            }
        }
    });
}

#[test]
fn the_random_calls_reach_every_kind_of_result() {
    let log: String =
        (0..4).map(Player::with_world).map(|(player, mut world)| played(player, &mut world, 3000)).collect();
    let moves = ["Displaced {", "Crush {", "crossed: [Contact", "Reflect", "Halt", "floor: true", "overlapping: true"];
    let others = ["kind: Enter", "kind: Exit", "tag: 5", "Ok(Blocked)", "Ok(Done)", "StaleHandle", "Outline {"];
    for result in moves.into_iter().chain(others) {
        assert!(log.contains(result), "no call gave {result}");
    }
}

#[test]
fn the_checksum_changes_just_when_the_bytes_do() {
    for_seeds(6, |dice| {
        let (mut player, mut world) = Player::with_world(dice.rng.u64(..));
        let states = (0..1000).map(|_| {
            player.play(&mut world, 1, &mut String::new());
            (world.checksum(), world.to_bytes())
        });
        let states: HashSet<(u64, Vec<u8>)> = states.collect();
        let (checksums, bytes): (HashSet<_>, HashSet<_>) = states.iter().cloned().unzip();
        assert_eq!([checksums.len(), bytes.len()], [states.len(); 2]);
    });
}

#[test]
fn the_checksum_forgets_what_has_no_effect() {
    let (mut direct, mut roundabout) = (World::new(), World::new());
    direct.insert(Body::solid(TileGrid::from_cells(2, [8.0, 8.0], [0, 1, 0, 0]))).unwrap();
    let grid = roundabout.insert(Body::solid(TileGrid::new(2, 2, [8.0, 8.0]).at([900.0, 0.0]))).unwrap();
    for (cell, value) in [([0, 1], 1), ([1, 0], 1), ([0, 1], 0)] {
        roundabout.set_tile(grid, cell, value).unwrap();
    }
    roundabout.teleport(grid, [0.0, 0.0]).unwrap();
    for (world, size) in [(&mut direct, 1.0), (&mut roundabout, 2000.0)] {
        let gone = world.insert(Body::actor(Circle::new(0.0, 0.0, size / 2.0)).user_data(size as u64)).unwrap();
        world.remove(gone).unwrap();
    }
    assert_eq!((direct.checksum(), direct.to_bytes()), (roundabout.checksum(), roundabout.to_bytes()));
    assert_ne!(World::new().checksum(), World::y_up().checksum());
}

#[test]
fn worlds_at_the_limits_load() {
    let limit = (1u64 << 50) as f64 / 72_000.0;
    let across = [[-limit, -limit], [limit, -limit], [0.0, 0.0], [limit, limit], [-limit, limit]];
    let shapes: [Shape; 7] = [
        Rect::new(-limit, -limit, 2.0 * limit, 2.0 * limit).into(),
        Circle::new(0.0, 0.0, limit).into(),
        Circle::new(0.0, 0.0, 1.0 / 72_000.0).into(),
        Shape::polygon(across),
        TileGrid::from_cells(1, [2.0 * limit, 2.0 * limit], [1]).at([-limit, -limit]).into(),
        TileGrid::from_cells(33, [1.0, 1.0], (0..33 * 65).map(|i| i % 7 % 2).collect::<Vec<_>>()).into(),
        TileGrid::new(1, 1, [1.0, 1.0]).palette([Tile::shapes([Shape::polygon(across)])]).into(),
    ];
    for shape in shapes {
        let mut world = World::new();
        world.insert(Body::solid(shape).user_data(u64::MAX)).unwrap();
        let everywhere = |world: &World| world.outlines(Rect::new(-1e11, -1e11, 1e12, 1e12), Filter::new()).unwrap();
        let loaded = reloaded(&world);
        assert_eq!((loaded.checksum(), everywhere(&loaded)), (world.checksum(), everywhere(&world)));
    }
}

#[test]
fn rolling_back_a_move_and_taking_a_checksum_allocate_nothing() {
    let mut world = Player::with_world(1).1;
    let dog = world.insert(Body::actor(Circle::new(0.0, 0.0, 1.0))).unwrap();
    world.insert(Body::sensor(Circle::new(0.0, 0.0, 2.0)).attached_to(dog)).unwrap();
    let mut saved = world.clone();
    world.clone_from(&saved);
    world.move_by(dog, [0.5, 0.0]).unwrap();
    let heap = allocation_counter::measure(|| {
        world.clone_from(&saved);
        saved.clone_from(&world);
        assert_eq!(world.checksum(), saved.checksum());
    });
    assert_eq!(heap.count_total, 0);
}

#[cfg(feature = "serde")]
#[test]
fn a_game_saves_its_world_and_handles_with_serde() {
    type Game = (World, Vec<BodyId>, Vector, Platformer);
    let world = Player::with_world(2).1;
    let game: Game = (world.clone(), world.bodies().collect(), Vector::new(0.5, -2.0), Platformer::new().snap(1.0));
    let json = serde_json::to_string(&game).unwrap();
    let loaded: Game = serde_json::from_str(&json).unwrap();
    assert_eq!((loaded.0.to_bytes(), loaded.1, loaded.2, loaded.3), (world.to_bytes(), game.1, game.2, game.3));
    assert!(serde_json::from_str::<World>("[1, 2]").unwrap_err().to_string().contains("not a saved world"));
    assert!(serde_json::from_str::<BodyId>("7").unwrap_err().to_string().contains("handle"));
}
