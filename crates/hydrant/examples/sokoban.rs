//! Sokoban in the terminal: `cargo run -p hydrant --example sokoban`.
//!
//! One unit is one cell. Layers give the rule that a crate cannot push a crate, and undo is a copy of the world.

use hydrant::*;
use std::io;

const MAP: [&str; 6] = [
    "########", //
    "#      #", //
    "#@$ $ .#", //
    "#   # .#", //
    "#      #", //
    "########",
];

const WALLS: u32 = 1;
const PLAYER: u32 = 2;
const CRATES: u32 = 4;

struct Sokoban {
    world: World,
    player: BodyId,
    crates: Vec<BodyId>,
    history: Vec<World>,
}

impl Sokoban {
    fn new() -> Result<Self> {
        let mut world = World::new();
        let palette = [Tile::empty(), Tile::full(), Tile::full().sensor()];
        let cells: Vec<u16> = MAP
            .concat()
            .chars()
            .map(|symbol| match symbol {
                '#' => 1,
                '.' => 2,
                _ => 0,
            })
            .collect();
        let room = TileGrid::from_cells(MAP[0].len() as u32, [1.0, 1.0], cells).palette(palette);
        // The game asks what is on the goals, so they watch no layer and queue no events.
        world.insert(Body::solid(room).layer(WALLS).mask(0))?;

        let player = world.insert(Body::actor(squares('@').next().expect("the map has a player")).layer(PLAYER))?;
        let crates = squares('$').map(|square| world.insert(Body::actor(square).layer(CRATES).pushable_by(PLAYER)));
        let crates = crates.collect::<Result<_>>()?;
        Ok(Self { world, player, crates, history: Vec::new() })
    }

    fn press(&mut self, key: char) -> Result<()> {
        let step = match key {
            'w' => [0.0, -1.0],
            'a' => [-1.0, 0.0],
            's' => [0.0, 1.0],
            'd' => [1.0, 0.0],
            'u' => {
                if let Some(earlier) = self.history.pop() {
                    self.world = earlier;
                }
                return Ok(());
            }
            _ => return Ok(()),
        };
        let before = self.world.clone();
        if self.world.move_by(self.player, step)?.delta != Vector::ZERO {
            self.history.push(before);
        }
        Ok(())
    }

    fn is_solved(&self) -> Result<bool> {
        for &body in &self.crates {
            if self.world.probe(body, Vector::ZERO, Filter::new().kinds(Kinds::SENSORS))?.is_empty() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn draw(&self) -> Result<String> {
        let mut text = String::new();
        for (row, line) in MAP.iter().enumerate() {
            for column in 0..line.len() {
                let parts =
                    self.world.at_point([column as f64 + 0.5, row as f64 + 0.5], Filter::new().kinds(Kinds::ALL))?;
                let is_goal = parts.iter().any(|part| part.kind == Kind::Sensor);
                text.push(
                    match (parts.iter().find(|part| part.kind != Kind::Sensor).map(|part| part.layer), is_goal) {
                        (Some(WALLS), _) => '#',
                        (Some(PLAYER), _) => '@',
                        (Some(_), true) => '*',
                        (Some(_), false) => '$',
                        (None, true) => '.',
                        (None, false) => ' ',
                    },
                );
            }
            text.push('\n');
        }
        Ok(text)
    }
}

/// The squares of the map that show `symbol`.
fn squares(symbol: char) -> impl Iterator<Item = Rect> {
    MAP.iter().enumerate().flat_map(move |(row, line)| {
        line.match_indices(symbol).map(move |(column, _)| Rect::new(column as f64, row as f64, 1.0, 1.0))
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Sokoban::new()?;
    println!("Push each $ onto a dot. Type w, a, s and d to walk or u to undo, then Enter.\n{}", game.draw()?);
    for line in io::stdin().lines() {
        line?.chars().try_for_each(|key| game.press(key))?;
        println!("{}", game.draw()?);
        if game.is_solved()? {
            println!("Solved in {} steps.", game.history.len());
            break;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOLUTION: &str = "wddsddwdswaaaaasdddd";

    fn play(keys: &str) -> Sokoban {
        let mut game = Sokoban::new().unwrap();
        keys.chars().for_each(|key| game.press(key).unwrap());
        game
    }

    #[test]
    fn one_crate_is_pushed_but_two_are_not() {
        let game = play("ddd");
        assert_eq!(game.draw().unwrap().lines().nth(2), Some("# @$$ .#"));
        assert_eq!(game.history.len(), 1);
    }

    #[test]
    fn undo_takes_back_pushes_and_skips_steps_into_walls() {
        assert_eq!(play("adwwuu").draw().unwrap(), MAP.join("\n") + "\n");
    }

    #[test]
    fn the_puzzle_is_solved_only_by_the_last_push() {
        let mut game = play(&SOLUTION[..SOLUTION.len() - 1]);
        assert!(!game.is_solved().unwrap());
        game.press('d').unwrap();
        assert!(game.is_solved().unwrap());
        assert_eq!(game.draw().unwrap().matches('*').count(), 2);
        assert_eq!(game.world.event_count(), 0);
    }
}
