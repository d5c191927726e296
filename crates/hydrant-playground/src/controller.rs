//! A platformer controller. Copy this file into your game and change the numbers: it needs only `hydrant`.
//!
//! Hydrant decides where a move ends. This file decides which move to ask for, which is how the game feels.

use hydrant::{BodyId, Filter, Kinds, MoveOptions, Moved, Reshape, Result, Shape, Side, Touching, Vector, World};

// Speeds are in pixels a tick, for 16-pixel tiles at 60 ticks a second.
const RUN: f64 = 2.2;
const CRAWL: f64 = 1.0;
const CLIMB: f64 = 1.3;
const JUMP: f64 = 5.8;
const RELEASED_JUMP: f64 = 2.0;
const WALL_KICK: f64 = 2.8;
const WALL_SLIDE: f64 = 1.2;
const MAX_FALL: f64 = 7.0;
// Speed gained in a tick.
const GRAVITY: f64 = 0.3;
const GROUND_GRIP: f64 = 0.4;
const AIR_GRIP: f64 = 0.2;
const ICE_GRIP: f64 = 0.04;
/// A jump still works this many ticks after walking off a ledge.
const COYOTE_TICKS: u8 = 6;
/// A jump pressed this many ticks before landing is kept.
const BUFFER_TICKS: u8 = 6;

/// What the player is holding down.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Buttons {
    /// From -1 (left) to 1 (right).
    pub x: f64,
    /// From -1 (climb up) to 1 (crouch or climb down).
    pub y: f64,
    /// Jumps or, while `y` is down, drops through a one-way floor.
    pub jump: bool,
}

/// What a body or a tile means to the controller.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Material {
    /// Nothing special.
    Plain,
    /// A floor with little grip.
    Ice,
    /// A floor that carries things sideways at this speed.
    Conveyor(f64),
    /// A sensor that can be climbed.
    Ladder,
}

/// The move that one update made.
#[derive(Debug, Clone)]
pub struct Stride {
    /// The displacement that was asked for.
    pub asked: Vector,
    /// Whether it dropped through one-way floors.
    pub drop_through: bool,
    /// What came of it.
    pub moved: Moved,
}

/// Runs, jumps, climbs and crouches one platformer actor, whose up is `Top` or `Bottom`.
#[derive(Debug, Clone)]
pub struct Controller {
    body: BodyId,
    /// World units to a pixel of the numbers above: 1/16 if a tile is one metre.
    pub scale: f64,
    /// The standing and the crouching shape, for an actor that can crouch.
    pub shapes: Option<[Shape; 2]>,
    /// Whether the actor has the crouching shape.
    pub crouching: bool,
    /// Whether the actor is holding a ladder.
    pub climbing: bool,
    /// Positive y is the way the actor falls, whichever way that is in the world.
    velocity: Vector,
    /// Sideways speed lent by a conveyor or a lift. It lasts through a jump.
    drift: f64,
    /// How fast the rise may be once the button is let go.
    released_rise: f64,
    coyote: u8,
    buffer: u8,
    jump_held: bool,
    flipped: bool,
    last_center: Option<Vector>,
}

impl Controller {
    /// A controller at rest. Make a new one after a teleport, which it would take for a very fast lift.
    pub fn new(body: BodyId) -> Self {
        Self {
            body,
            scale: 1.0,
            shapes: None,
            crouching: false,
            climbing: false,
            velocity: Vector::ZERO,
            drift: 0.0,
            released_rise: 0.0,
            coyote: 0,
            buffer: 0,
            jump_held: false,
            flipped: false,
            last_center: None,
        }
    }

    /// Call after nudging the actor by other means, to keep its speed and not take the nudge for a lift.
    pub fn forget_place(&mut self) {
        self.last_center = None;
    }

    /// Call once a tick, after moving the lifts. `material` is given a body and a tile's tag.
    pub fn update(
        &mut self,
        world: &mut World,
        buttons: Buttons,
        material: impl Fn(BodyId, u32) -> Material,
    ) -> Result<Stride> {
        let settings = world.info(self.body).and_then(|info| info.platformer);
        let flipped = settings.is_some_and(|settings| settings.up == Side::Bottom);
        if flipped != self.flipped {
            (self.flipped, self.velocity.y, self.coyote) = (flipped, -self.velocity.y, 0);
        }
        let axes = Vector::new(self.scale, if flipped == world.is_y_up() { self.scale } else { -self.scale });
        let to_world = |v: Vector| Vector::new(v.x * axes.x, v.y * axes.y);
        let from_world = |v: Vector| Vector::new(v.x / axes.x, v.y / axes.y);

        // Whatever moved the actor since its last update was a lift.
        let lift = world.center(self.body).zip(self.last_center).map(|(now, then)| from_world(now - then));
        let touching = world.touching(self.body).unwrap_or_default();
        let floor = world.floor(self.body).map(|floor| material(floor.body, floor.tag));
        // Reaching down finds a ladder from the platform on top of it.
        let reach = to_world(Vector::new(0.0, buttons.y.max(0.0)));
        let sensors = world.probe(self.body, reach, Filter::new().kinds(Kinds::SENSORS))?;
        let at_ladder = sensors.iter().any(|part| material(part.body, part.tag) == Material::Ladder);

        let grabs = buttons.y != 0.0 && self.velocity.y >= 0.0;
        self.climbing = at_ladder && (grabs || (self.climbing && floor.is_none()));
        self.crouch(world, buttons.y > 0.0 && floor.is_some() && !self.climbing)?;
        self.run(buttons, floor);
        self.fall(buttons, touching);
        self.jump(buttons, touching, lift.unwrap_or_default());

        let asked = to_world(self.velocity + Vector::new(self.drift, 0.0));
        let drop_through = buttons.y > 0.0 && (buttons.jump || self.climbing);
        let moved = world.move_with(self.body, asked, MoveOptions::new().drop_through(drop_through))?;
        self.velocity = from_world(moved.clip(to_world(self.velocity)));
        self.last_center = world.center(self.body);
        Ok(Stride { asked, drop_through, moved })
    }

    /// Under a low roof the standing shape is refused, so the actor stays down until there is room.
    fn crouch(&mut self, world: &mut World, wanted: bool) -> Result<()> {
        if let Some(shapes) = &self.shapes
            && wanted != self.crouching
            && world.set_shape(self.body, shapes[usize::from(wanted)].clone())? == Reshape::Done
        {
            self.crouching = wanted;
        }
        Ok(())
    }

    fn run(&mut self, buttons: Buttons, floor: Option<Material>) {
        let top_speed = if self.crouching || self.climbing { CRAWL } else { RUN };
        let (grip, drift) = match floor {
            Some(Material::Ice) => (ICE_GRIP, 0.0),
            Some(Material::Conveyor(speed)) => (GROUND_GRIP, speed),
            None if !self.climbing => (AIR_GRIP, self.drift),
            _ => (GROUND_GRIP, 0.0),
        };
        self.velocity.x += (buttons.x * top_speed - self.velocity.x).clamp(-grip, grip);
        self.drift = drift;
    }

    fn fall(&mut self, buttons: Buttons, touching: Touching) {
        let hugs_wall = touching.wall && (buttons.x < 0.0 && touching.left || buttons.x > 0.0 && touching.right);
        let fastest_fall = if hugs_wall { WALL_SLIDE } else { MAX_FALL };
        // Letting go of the button cuts the rise short: that is all that a variable jump height takes.
        let fastest_rise = if buttons.jump { f64::INFINITY } else { self.released_rise };
        self.velocity.y = match self.climbing {
            true => buttons.y * CLIMB,
            false if touching.floor => GRAVITY,
            false => (self.velocity.y + GRAVITY).clamp(-fastest_rise, fastest_fall),
        };
    }

    fn jump(&mut self, buttons: Buttons, touching: Touching, lift: Vector) {
        let pressed = buttons.jump && !self.jump_held && buttons.y <= 0.0;
        self.jump_held = buttons.jump;
        self.buffer = if pressed { BUFFER_TICKS + 1 } else { self.buffer.saturating_sub(1) };
        self.coyote = if touching.floor || self.climbing { COYOTE_TICKS + 1 } else { self.coyote.saturating_sub(1) };
        if self.buffer == 0 || (self.coyote == 0 && !touching.wall) {
            return;
        }
        if self.coyote == 0 {
            self.velocity.x = if touching.left { WALL_KICK } else { -WALL_KICK };
            self.drift = 0.0;
        }
        let boost = (-lift.y).max(0.0);
        self.velocity.y = -JUMP - boost;
        self.released_rise = RELEASED_JUMP + boost;
        self.drift += lift.x;
        (self.buffer, self.coyote, self.climbing) = (0, 0, false);
    }
}
