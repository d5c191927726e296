//! Plays the game by its keys, with no window.

use super::*;
use KeyCode::{Down, Left, Right, Space};

impl Game {
    fn feet(&self) -> Vec2 {
        self.world.position(self.dog).unwrap().to()
    }

    fn hold(&mut self, keys: &[KeyCode], ticks: u32) {
        (0..ticks).for_each(|_| self.tick(|key| keys.contains(&key)).unwrap());
    }

    #[track_caller]
    fn hold_until(&mut self, keys: &[KeyCode], is_done: impl Fn(&Self) -> bool) {
        for _ in 0..1500 {
            self.hold(keys, 1);
            if is_done(self) {
                return;
            }
        }
        panic!("holding {keys:?} left the dog at {}", self.feet());
    }

    fn floor(&self) -> Option<BodyId> {
        self.world.floor(self.dog).map(|floor| floor.body)
    }
}

#[test]
fn the_dog_stops_flush_against_the_hydrant() {
    let mut game = Game::new().unwrap();
    game.hold(&[Right], 200);
    assert_eq!((game.feet(), game.controller.velocity.to()), (vec2(75.0, 240.0), Vec2::ZERO));
}

#[test]
fn the_dog_jumps_up_through_a_plank_and_drops_back() {
    let mut game = Game::new().unwrap();
    game.world.teleport(game.dog, vec2(440.0, 240.0)).unwrap();
    game.hold(&[Space], 120);
    assert_eq!(game.feet().y, 192.0);
    game.hold(&[Down, Space], 120);
    assert_eq!(game.feet().y, 240.0);
}

#[test]
fn every_bone_can_be_fetched() {
    let mut game = Game::new().unwrap();
    game.hold_until(&[Right], |game| game.feet().x == 75.0);
    game.hold_until(&[Right, Space], |game| game.feet().x > 150.0);
    game.hold_until(&[Right], |game| game.feet().x > 200.0 && game.bones.len() == 3);
    game.hold_until(&[Left], |game| game.feet().x < 190.0);
    game.hold_until(&[Left, Space], |game| game.bones.len() == 2);

    game.hold_until(&[Right], |game| game.feet().x > 436.0);
    game.hold_until(&[Down, Space], |game| game.feet().y == 240.0);
    game.hold(&[], 1);
    game.hold_until(&[Space], |game| game.bones.len() == 1);

    game.hold_until(&[Left], |game| game.feet().x < 360.0);
    game.hold_until(&[], |game| game.floor().is_some() && game.world.position(game.lift).unwrap().y > 200.0);
    game.hold_until(&[Space], |game| game.floor() == Some(game.lift));
    game.hold_until(&[], |game| game.feet().y < 130.0);
    game.hold_until(&[Right, Space], |game| game.bones.is_empty());
}
