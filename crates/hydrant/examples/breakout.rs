//! Breakout in the terminal, which plays itself: `cargo run -p hydrant --example breakout`.
//!
//! One unit is one character. The bricks are a grid, the ball bounces by `Response::Bounce`, and the pit is a sensor.

use hydrant::*;
use std::{thread, time::Duration};

const WIDTH: f64 = 40.0;
const HEIGHT: f64 = 20.0;
const PADDLE_SPEED: f64 = 1.5;

const WALLS: u32 = 1;
const BRICKS: u32 = 2;
const PADDLE: u32 = 4;
const BALL: u32 = 8;

struct Breakout {
    world: World,
    paddle: BodyId,
    ball: BodyId,
    velocity: Vector,
    speed: f64,
    bricks_left: usize,
    balls_left: u32,
}

impl Breakout {
    /// A new game, whose ball goes `speed` units a tick.
    fn new(speed: f64) -> Result<Self> {
        let mut world = World::new();
        let walls = Shape::polyline([[0.0, HEIGHT + 5.0], [0.0, 0.0], [WIDTH, 0.0], [WIDTH, HEIGHT + 5.0]]);
        world.insert(Body::solid(walls).layer(WALLS))?;
        world.insert(Body::sensor(Rect::new(0.0, HEIGHT + 1.0, WIDTH, 1.0)).mask(BALL))?;
        let bricks = [1; 30];
        world.insert(Body::solid(TileGrid::from_cells(10, [4.0, 1.0], bricks).at([0.0, 3.0])).layer(BRICKS))?;

        // As an actor, the paddle is stopped by the walls. Its mask leaves out the ball, which cannot hold it up.
        let paddle = Body::actor(Capsule::new(WIDTH / 2.0, HEIGHT - 0.5, 8.0, 1.0));
        let paddle = world.insert(paddle.layer(PADDLE).mask(WALLS))?;
        let ball = world.insert(Body::actor(Circle::new(0.0, 0.0, 0.5)).layer(BALL))?;
        let mut game =
            Self { world, paddle, ball, velocity: Vector::ZERO, speed, bricks_left: bricks.len(), balls_left: 3 };
        game.serve()?;
        Ok(game)
    }

    fn serve(&mut self) -> Result<()> {
        self.velocity = Vector::new(0.6, -0.8) * self.speed;
        self.world.teleport(self.ball, [WIDTH / 2.0, HEIGHT - 3.0])
    }

    /// Plays one tick, with `steer` from -1 for left to 1 for right.
    fn tick(&mut self, steer: f64) -> Result<()> {
        let paddle = self.world.move_by(self.paddle, [steer * PADDLE_SPEED, 0.0])?.position;
        let moved = self.world.move_with(self.ball, self.velocity, MoveOptions::new().response(Response::Bounce))?;
        self.velocity = moved.clip(self.velocity);

        for contact in moved.contacts() {
            // A fast ball can hit one brick twice in a move.
            if let Some(cell) = contact.cell
                && self.world.tile(contact.body, cell) == Some(1)
            {
                self.world.set_tile(contact.body, cell, 0)?;
                self.bricks_left -= 1;
            }
            // The paddle sends the ball away from its middle, which is how a player aims.
            if contact.body == self.paddle && contact.normal.y < 0.0 {
                self.velocity = Vector::new(contact.point.x - paddle.x, -3.0).normalized() * self.speed;
            }
        }
        while let Some(event) = self.world.next_event() {
            if event.kind == EventKind::Enter {
                self.balls_left -= 1;
                self.serve()?;
            }
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.bricks_left == 0 || self.balls_left == 0
    }

    /// How a player would steer: after the ball, and off centre by an amount that changes, to reach every brick.
    fn autopilot(&self, tick: u32) -> f64 {
        let x = |body: BodyId| self.world.position(body).map_or(0.0, |position| position.x);
        let aim = f64::from(tick % 499) / 100.0 - 2.5;
        ((x(self.ball) + aim - x(self.paddle)) / PADDLE_SPEED).clamp(-1.0, 1.0)
    }

    fn draw(&self) -> Result<String> {
        let ball = self.world.position(self.ball).unwrap_or_default();
        let mut text = format!("+{}+\n", "-".repeat(WIDTH as usize));
        for y in (0..HEIGHT as u32).map(f64::from) {
            text.push('|');
            for x in (0..WIDTH as u32).map(f64::from) {
                let parts = self.world.at_point([x + 0.5, y + 0.5], Filter::new().mask(BRICKS | PADDLE))?;
                text.push(match parts.first().map(|part| part.cell) {
                    _ if (ball.x.floor(), ball.y.floor()) == (x, y) => 'o',
                    Some(Some(cell)) => ['#', '%'][(cell.column + cell.row) as usize % 2],
                    Some(None) => '=',
                    None => ' ',
                });
            }
            text.push_str("|\n");
        }
        Ok(text + &format!("bricks {:2}   balls {}", self.bricks_left, self.balls_left))
    }
}

fn main() -> Result<()> {
    let mut game = Breakout::new(0.9)?;
    for tick in 0.. {
        game.tick(game.autopilot(tick))?;
        println!("\x1b[H\x1b[J{}", game.draw()?);
        if game.is_over() {
            break;
        }
        thread::sleep(Duration::from_millis(25));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(speed: f64, steer: impl Fn(&Breakout, u32) -> f64) -> Breakout {
        let mut game = Breakout::new(speed).unwrap();
        for tick in 0..20_000 {
            game.tick(steer(&game, tick)).unwrap();
            let ball = game.world.position(game.ball).unwrap();
            assert!((0.5..=WIDTH - 0.5).contains(&ball.x) && (0.5..HEIGHT + 1.0).contains(&ball.y), "{ball:?}");
            assert!((game.velocity.length() - speed).abs() < 1e-9);
            if game.is_over() {
                return game;
            }
        }
        panic!("the game did not end:\n{}", game.draw().unwrap());
    }

    #[test]
    fn following_the_ball_clears_the_wall() {
        let game = play(0.9, Breakout::autopilot);
        assert_eq!((game.bricks_left, game.balls_left), (0, 3));
        assert!(!game.draw().unwrap().contains(['#', '%']));
    }

    #[test]
    fn the_wall_stops_the_paddle() {
        let game = play(0.9, |_, _| -1.0);
        assert_eq!(game.world.bounds(game.paddle).unwrap().x, 0.0);
    }

    #[test]
    fn hiding_in_a_corner_loses_every_ball_at_any_speed() {
        for speed in [0.9, 7.0, 300.0] {
            let game = play(speed, |_, _| -1.0);
            assert_eq!(game.balls_left, 0);
            assert!((1..30).contains(&game.bricks_left));
        }
    }
}
