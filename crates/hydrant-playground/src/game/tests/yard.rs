use super::*;
use crate::{
    Scene, Start,
    game::{
        Player,
        sweep::{FENCE_X, Lanes, ROUND},
        yard::{LAWN, Yard, walk_round_the_hydrant},
    },
};

#[test]
fn the_hydrant_stops_the_dog_flush_on_every_side() {
    let expected = "\
The hydrant covers x 208 to 240, y 116 to 164.
From the left, the dog stops at x 160 to 208, y 124 to 156. The hydrant blocks the dog.
From the right, the dog stops at x 240 to 288, y 124 to 156. The hydrant blocks the dog.
From above, the dog stops at x 200 to 248, y 84 to 116. The hydrant blocks the dog.
From below, the dog stops at x 200 to 248, y 164 to 196. The hydrant blocks the dog.
";
    assert_eq!(walk_round_the_hydrant().unwrap(), expected);
}

#[test]
fn block_rectangle_is_enough_for_the_yard() {
    let mut yard = Yard::new().unwrap();
    yard.flip_switch().unwrap();
    hold(&mut yard, RIGHT, 60);
    assert_eq!(dog(&yard).max().x, 208.0);
    let path = mash(&mut yard, 1, 3000);
    assert!(path.iter().all(|dog| dog.x > 0.0 && dog.y > 0.0 && dog.max().x < LAWN.width && dog.max().y < LAWN.height));
    assert_replays(&yard, &path);
}

#[test]
fn tunnelling_and_snags_come_and_go_with_the_switch() {
    let mut lanes = Lanes::new().unwrap();
    for faults_expected in [false, true, false] {
        let mut seen = (false, false);
        for _ in 0..ROUND {
            lanes.tick(IDLE).unwrap();
            seen = (seen.0 || lanes.tunnelled(), seen.1 || lanes.snagged());
        }
        assert_eq!(seen, (faults_expected, faults_expected));
        assert_eq!(lanes.walker.bounds(lanes.world()).x, if faults_expected { 400.0 } else { 0.0 });
        lanes.flip_switch().unwrap();
    }
}

#[test]
fn the_players_dash_tunnels_only_without_the_sweep() {
    let mut lanes = Lanes::new().unwrap();
    let dash = |lanes: &mut Lanes| {
        hold(lanes, RIGHT, 60);
        hold(lanes, Buttons { jump: true, ..IDLE }, 1);
        dog(lanes)
    };
    assert_eq!(dash(&mut lanes).max().x, FENCE_X);
    lanes.flip_switch().unwrap();
    assert!(dash(&mut lanes).x > FENCE_X);
}

#[test]
fn the_tick_rate_does_not_depend_on_the_frame_rate() {
    for frames in [10, 60, 144] {
        let mut player = Player::new(Start::Scene(Scene::Yard)).unwrap();
        (0..frames).for_each(|_| player.advance(1.0 / f64::from(frames), || LEFT));
        assert_eq!(dog(player.playing.game()).x, 144.0 - 60.0 * 2.0);
    }
}

#[test]
fn a_paused_game_moves_only_by_steps() {
    let mut player = Player::new(Start::Scene(Scene::Yard)).unwrap();
    player.paused = true;
    player.advance(0.2, || LEFT);
    player.step(LEFT);
    assert_eq!(dog(player.playing.game()).x, 142.0);
}
