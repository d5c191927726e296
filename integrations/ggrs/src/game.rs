//! Two dogs race for bones, among lifts and crates. It knows nothing of the network.

use hydrant::{Body, BodyId, Capsule, Circle, EventKind, Platformer, Rect, Result, Shape, Side, Vector, World};
use hydrant_controller::{Buttons, Controller};
use serde::{Deserialize, Serialize};

// In pixels and frames, with y down.
const DOG_STARTS: [[f64; 2]; 2] = [[60.0, 120.0], [260.0, 120.0]];
const CRATE_STARTS: [[f64; 2]; 3] = [[100.0, 120.0], [120.0, 120.0], [200.0, 120.0]];
const BONE_PLACES: [[f64; 2]; 5] = [[60.0, 145.0], [260.0, 145.0], [130.0, 115.0], [160.0, 145.0], [240.0, 120.0]];

/// What one player holds down in one frame.
#[derive(Debug, Clone, Copy, PartialEq, Default, Serialize, Deserialize)]
pub struct Input {
    /// -1 for left, 1 for right, or 0.
    pub x: i8,
    /// Jumps, higher the longer it is held.
    pub jump: bool,
    /// With `jump`, drops through a one-way platform.
    pub down: bool,
}

impl Input {
    /// A player who mashes buttons, changing some every few frames.
    pub fn of_bot(player: usize, frame: i32) -> Self {
        let dice = |frames: i32| fastrand::Rng::with_seed(((frame / frames) as u64) << 8 | player as u64);
        Self { x: dice(41).i8(-1..=1), jump: dice(7).u8(..6) == 0, down: dice(13).u8(..5) == 0 }
    }
}

/// What has happened so far.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Tally {
    /// The bones that each player took.
    pub bones: [u32; 2],
    /// How often a lift carried or pushed something.
    pub lifted: u32,
    /// How often a dog pushed a crate.
    pub pushed: u32,
    /// How often a lift crushed something.
    pub crushed: u32,
}

/// A dog, or a crate, whose buttons nobody presses.
#[derive(Debug, Clone)]
struct Faller {
    body: BodyId,
    start: [f64; 2],
    controller: Controller,
}

/// All that changes in a match, so that a clone is a snapshot. Handles are valid in every clone.
#[derive(Debug, Clone)]
pub struct Game {
    world: World,
    /// The dogs, by player, and then the crates.
    fallers: Vec<Faller>,
    /// Each with its velocity on the way out.
    lifts: [(BodyId, Vector); 2],
    bone: BodyId,
    frame: i32,
    tally: Tally,
}

impl Game {
    /// The first frame. Both peers insert the same bodies in the same order.
    pub fn new() -> Result<Self> {
        let mut world = World::new();
        world.insert(Body::solid(Shape::polyline([[0, 0], [0, 160], [320, 160], [320, 0], [0, 0]].map(to_floats))))?;
        world.insert(Body::solid(Shape::polygon([[270, 160], [320, 160], [320, 135]].map(to_floats))))?;
        world.insert(Body::solid(Rect::new(220.0, 130.0, 40.0, 4.0)).one_way(Side::Top))?;
        let lifts = [
            (world.insert(Body::solid(Rect::new(0.0, 154.0, 44.0, 6.0)))?, Vector::new(0.0, -0.7)),
            (world.insert(Body::solid(Rect::new(110.0, 128.0, 40.0, 6.0)))?, Vector::new(0.55, 0.0)),
        ];

        let walker = Platformer::new().step_height(6.0);
        let dogs = DOG_STARTS.map(|start| (Body::actor(Capsule::new(0.0, 0.0, 18.0, 12.0)).platformer(walker), start));
        let a_crate = Body::actor(Rect::new(0.0, 0.0, 14.0, 14.0)).platformer(Platformer::new()).pushable();
        let fallers = (dogs.into_iter().chain(CRATE_STARTS.map(|start| (a_crate.clone(), start))))
            .map(|(body, start)| {
                Ok(Faller { body: world.insert(body.at(start))?, start, controller: Controller::default() })
            })
            .collect::<Result<_>>()?;
        let bone = world.insert(bone(0))?;
        Ok(Self { world, fallers, lifts, bone, frame: 0, tally: Tally::default() })
    }

    /// Plays one frame.
    pub fn advance(&mut self, inputs: &[Input]) -> Result<()> {
        self.move_lifts()?;
        for (index, faller) in self.fallers.iter_mut().enumerate() {
            let input = inputs.get(index).copied().unwrap_or_default();
            let buttons = Buttons { x: input.x.into(), y: input.down.into(), jump: input.jump, dash: false };
            let moved = faller.controller.update(&mut self.world, faller.body, buttons)?.moved;
            self.tally.pushed += u32::from(!moved.displaced().is_empty());
        }
        self.take_bones()?;
        self.frame += 1;
        Ok(())
    }

    fn move_lifts(&mut self) -> Result<()> {
        // No sine here: the standard library's differs between platforms.
        let way = if self.frame / 120 % 2 == 0 { 1.0 } else { -1.0 };
        for (lift, velocity) in self.lifts {
            let moved = self.world.move_by(lift, velocity * way)?;
            self.tally.lifted += u32::from(!moved.displaced().is_empty());
            for faller in &mut self.fallers {
                if moved.crushes().iter().any(|crush| crush.actor == faller.body) {
                    self.world.teleport(faller.body, faller.start)?;
                    faller.controller.reset();
                    self.tally.crushed += 1;
                }
            }
        }
        Ok(())
    }

    fn take_bones(&mut self) -> Result<()> {
        while let Some(event) = self.world.next_event() {
            let player = self.fallers[..DOG_STARTS.len()].iter().position(|dog| dog.body == event.body);
            if let Some(player) = player
                && (event.kind, event.sensor) == (EventKind::Enter, self.bone)
            {
                self.tally.bones[player] += 1;
                self.world.remove(self.bone)?;
                self.bone = self.world.insert(bone(self.tally.bones.iter().sum()))?;
            }
        }
        Ok(())
    }

    /// How many frames have been played.
    pub fn frame(&self) -> i32 {
        self.frame
    }

    /// What has happened in them.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The world's checksum, and beside it one of what the game keeps for itself.
    pub fn checksum(&self) -> u128 {
        let controllers = self.fallers.iter().flat_map(|faller| faller.controller.state()).map(f64::to_bits);
        let own = controllers.chain(self.tally.bones.map(u64::from)).chain([self.frame as u64]);
        let own = own.fold(0, |hash: u64, word| (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        u128::from(self.world.checksum()) << 64 | u128::from(own)
    }
}

fn bone(taken: u32) -> Body {
    Body::sensor(Circle::new(0.0, 0.0, 6.0)).at(BONE_PLACES[taken as usize % BONE_PLACES.len()])
}

fn to_floats(point: [i32; 2]) -> [f64; 2] {
    point.map(f64::from)
}
