//! The rules of feel: from buttons to the move that one tick asks for.

use crate::frame::Frame;
use crate::input::{Buttons, Material};
use crate::memory::{Jump, Memory};
use crate::settings::Settings;
use hydrant::{Moved, Touching, Vector};

/// What the actor finds round it as a tick begins.
pub struct Surroundings {
    pub frame: Frame,
    pub touching: Touching,
    pub floor: Material,
    pub is_at_ladder: bool,
    /// The velocity of what it rides, in its own frame.
    pub lift: Vector,
}

/// One tick. Vectors are in the actor's own frame: x is toward its right, and y is up.
pub struct Tick {
    settings: Settings,
    memory: Memory,
    around: Surroundings,
    /// With x toward the actor's own right.
    buttons: Buttons,
    /// Less the drift.
    velocity: Vector,
    is_on_floor: bool,
    is_climbing: bool,
    /// Whether the game has changed the velocity since the last tick.
    is_thrown: bool,
}

impl Tick {
    /// `velocity` is in the world's axes.
    pub fn new(settings: Settings, memory: Memory, around: Surroundings, buttons: Buttons, velocity: Vector) -> Self {
        let (is_on_floor, is_thrown) = (around.touching.floor, velocity != memory.velocity);
        let mut tick = Self { settings, memory, around, buttons, velocity, is_on_floor, is_climbing: false, is_thrown };
        tick.orient_buttons();
        tick.take_velocity(velocity);
        tick
    }

    pub fn is_on_floor(&self) -> bool {
        self.is_on_floor
    }

    pub fn is_climbing(&self) -> bool {
        self.is_climbing
    }

    fn orient_buttons(&mut self) {
        let Self { memory, buttons, around: Surroundings { frame, .. }, .. } = self;
        let is_still_held = buttons.x * memory.held_x > 0.0;
        let has_flipped = frame.up.dot(memory.up) < 0.0;
        let was_mirrored = memory.is_mirrored;
        memory.is_mirrored = self.settings.screen_relative
            && if is_still_held { was_mirrored != has_flipped } else { frame.is_upside_down() };
        memory.held_x = buttons.x;
        if has_flipped {
            // Its own right is now on the other side, and it still faces the same way in the world.
            (memory.faces_left, memory.coyote) = (!memory.faces_left, 0);
        }
        if memory.is_mirrored {
            buttons.x = -buttons.x;
        }
        if buttons.x != 0.0 && memory.dash_left == 0 {
            memory.faces_left = buttons.x < 0.0;
        }
    }

    fn take_velocity(&mut self, velocity: Vector) {
        let Self { memory, around: Surroundings { frame, .. }, .. } = self;
        // A run turns with the floor, round a loop or a planet. A flight keeps its way in the world.
        let turns_with_floor = memory.was_on_floor && frame.up.dot(memory.up) >= 0.0;
        let former = if turns_with_floor { frame.with_up(memory.up) } else { *frame };
        let change = former.own(velocity - memory.velocity);
        self.velocity = former.own(velocity);

        // In the air the drift is part of the velocity, so the game's own sideways speed replaces it.
        let keeps_drift = !memory.was_on_floor && change.x == 0.0;
        memory.drift *= if keeps_drift { frame.right.dot(frame.with_up(memory.up).right) } else { 0.0 };
        self.velocity.x -= memory.drift;
        if self.is_thrown {
            memory.dash_left = 0;
        }
        if change.y != 0.0 {
            memory.released_rise = None;
        }
        let rise_to_leave_floor = self.settings.gravity() / self.settings.ticks_per_second / 2.0;
        if change.y != 0.0 && self.velocity.y > rise_to_leave_floor {
            (self.is_on_floor, memory.coyote) = (false, 0);
            if self.around.touching.floor {
                (memory.air_jumps_made, memory.air_dashes_made) = (0, 0);
            }
        } else if self.is_on_floor {
            self.velocity.y = 0.0;
        }
    }

    /// Grabs a ladder, keeps hold of it or lets go, and tells whether it is held.
    pub fn hold_ladder(&mut self, was_climbing: bool) -> bool {
        let grabs = (self.buttons.is_up() || self.buttons.is_down()) && self.velocity.y <= 0.0;
        let holds = grabs || (was_climbing && !self.is_on_floor);
        self.is_climbing = self.around.is_at_ladder && holds && !self.is_thrown && self.memory.dash_left == 0;
        self.is_climbing
    }

    /// Gives the displacement to ask for, in the world's axes.
    pub fn play(&mut self, is_crouching: bool) -> Vector {
        if self.is_on_floor || self.is_climbing {
            (self.memory.air_jumps_made, self.memory.air_dashes_made) = (0, 0);
            self.memory.drift = self.conveyor_speed();
        }
        self.jump();
        self.start_dash();
        self.memory.is_dashing = self.memory.dash_left > 0;
        let mean = if self.memory.is_dashing { self.dash() } else { Vector::new(self.run(is_crouching), self.fall()) };
        self.around.frame.in_world(mean + Vector::new(self.memory.drift, 0.0)) / self.settings.ticks_per_second
    }

    /// What to keep, once the move is made.
    pub fn finish(self, moved: &Moved) -> Memory {
        let (frame, was_on_floor) = (self.around.frame, moved.touching.floor);
        let drift = if was_on_floor { Vector::ZERO } else { moved.clip(frame.right * self.memory.drift) };
        let velocity = moved.clip(frame.in_world(self.velocity)) + drift;
        Memory { velocity, drift: frame.own(drift).x, up: frame.up, was_on_floor, ..self.memory }
    }

    fn conveyor_speed(&self) -> f64 {
        let is_mirrored = self.settings.screen_relative && self.around.frame.is_upside_down();
        match self.around.floor {
            Material::Conveyor(speed) if is_mirrored => -speed,
            Material::Conveyor(speed) => speed,
            _ => 0.0,
        }
    }

    fn has_wall(&self, way: f64) -> bool {
        self.settings.wall_jumps && self.around.frame.has_wall(self.around.touching, way)
    }

    fn jump(&mut self) {
        let is_at_wall = self.has_wall(-1.0) || self.has_wall(1.0);
        let Self { settings, memory, buttons, .. } = self;
        let is_pressed = buttons.jump && !memory.held_jump && !buttons.is_down();
        memory.held_jump = buttons.jump;
        count_down(&mut memory.buffer, is_pressed, settings.ticks(settings.jump_buffer_time));
        count_down(&mut memory.coyote, self.is_on_floor || self.is_climbing, settings.ticks(settings.coyote_time));
        memory.jumped = match memory.buffer > 0 {
            true if memory.coyote > 0 => Some(Jump::Floor),
            true if is_at_wall => Some(Jump::Wall),
            true if memory.air_jumps_made < settings.air_jumps => Some(Jump::Air),
            _ => None,
        };
        if let Some(jump) = memory.jumped {
            self.take_off(jump);
        }
    }

    fn take_off(&mut self, jump: Jump) {
        let has_wall_on_left = self.has_wall(-1.0);
        let Self { settings, memory, velocity, around: Surroundings { lift, .. }, .. } = self;
        if jump == Jump::Wall {
            velocity.x = if has_wall_on_left { settings.wall_jump_speed } else { -settings.wall_jump_speed };
            memory.drift = 0.0;
        }
        memory.air_jumps_made += u32::from(jump == Jump::Air);
        memory.drift += lift.x;
        let boost = lift.y.max(0.0);
        // A jump takes nothing from a faster rise, such as a spring's.
        if settings.jump_speed() + boost > velocity.y {
            velocity.y = settings.jump_speed() + boost;
            memory.released_rise = Some(settings.speed_to_rise(settings.min_jump_height) + boost);
        }
        (memory.buffer, memory.coyote, memory.dash_left, self.is_climbing) = (0, 0, 0, false);
    }

    fn start_dash(&mut self) {
        let Self { settings, memory, buttons, .. } = self;
        let is_pressed = buttons.dash && !memory.held_dash;
        memory.held_dash = buttons.dash;
        memory.dash_wait = memory.dash_wait.saturating_sub(1);
        let is_in_air = !(self.is_on_floor || self.is_climbing);
        let has_one_left = !is_in_air || memory.air_dashes_made < settings.air_dashes;
        if !(is_pressed && has_one_left && memory.dash_wait == 0 && settings.dash_distance > 0.0) {
            return;
        }
        let aim = Vector::new(buttons.x, -buttons.y);
        let ahead = Vector::new(if memory.faces_left { -1.0 } else { 1.0 }, 0.0);
        memory.dash_direction = if settings.aimed_dash && aim != Vector::ZERO { aim.normalized() } else { ahead };
        memory.dash_left = dash_ticks(settings);
        memory.dash_wait = memory.dash_left.saturating_add(settings.ticks(settings.dash_cooldown));
        memory.air_dashes_made += u32::from(is_in_air || memory.dash_direction.y > 0.0);
        (memory.released_rise, self.is_climbing) = (None, false);
    }

    /// Gives the dash's velocity. The actor's own is that of a run, which is what it comes out with.
    fn dash(&mut self) -> Vector {
        let Self { settings, memory, .. } = self;
        memory.dash_left -= 1;
        memory.drift = 0.0;
        self.velocity = memory.dash_direction * settings.run_speed;
        memory.dash_direction * (settings.dash_distance * settings.ticks_per_second / f64::from(dash_ticks(settings)))
    }

    /// Gives the mean speed to the right over the tick.
    fn run(&mut self, is_crouching: bool) -> f64 {
        let Self { settings, .. } = self;
        let top_speed = if is_crouching || self.is_climbing { settings.crawl_speed } else { settings.run_speed };
        let time = match self.around.floor {
            Material::Ice if self.is_on_floor => settings.time_to_run_on_ice,
            _ if self.is_on_floor || self.is_climbing => settings.time_to_run,
            _ => settings.time_to_run_in_air,
        };
        let grip = settings.run_speed / (time.abs() * settings.ticks_per_second);
        approach(&mut self.velocity.x, self.buttons.x * top_speed, grip)
    }

    /// Gives the mean upward speed over the tick.
    fn fall(&mut self) -> f64 {
        let is_sliding = !self.is_on_floor && self.has_wall(self.buttons.x);
        let Self { settings, memory, buttons, velocity: Vector { y: rise, .. }, .. } = self;
        if self.is_climbing {
            *rise = -buttons.y * settings.climb_speed;
            return *rise;
        }
        // Letting go of the button cuts the rise short: that is all that a variable jump height takes.
        memory.released_rise = memory.released_rise.filter(|_| *rise > 0.0);
        if let Some(fastest) = memory.released_rise.filter(|&fastest| !buttons.jump && *rise > fastest) {
            *rise = fastest;
        }
        if is_sliding && *rise < -settings.wall_slide_speed {
            *rise = -settings.wall_slide_speed;
        }
        let fastest_fall = if is_sliding { settings.wall_slide_speed } else { settings.max_fall_speed };
        // A faster fall that the game has set, such as a ground pound, is left alone.
        if *rise <= -fastest_fall {
            return *rise;
        }
        approach(rise, -fastest_fall, settings.gravity() / settings.ticks_per_second)
    }
}

fn dash_ticks(settings: &Settings) -> u32 {
    settings.ticks(settings.dash_time).max(1)
}

/// A timer is above 0 in the tick that starts it, and for `ticks` more.
fn count_down(timer: &mut u32, starts: bool, ticks: u32) {
    *timer = if starts { ticks.saturating_add(1) } else { timer.saturating_sub(1) };
}

/// Changes a speed steadily toward `goal`, by at most `most`, and gives its mean over the tick. Moving by that mean
/// follows the same curve at any tick rate.
fn approach(speed: &mut f64, goal: f64, most: f64) -> f64 {
    let gap = goal - *speed;
    let change = gap.clamp(-most, most);
    let time_taken = change.abs() / most;
    *speed = if change == gap { goal } else { *speed + change };
    *speed - change * time_taken / 2.0
}
