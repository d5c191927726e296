//! How the controller feels, in a designer's terms.

use hydrant::{Error, Result};

/// Distances are in the world's units, times in seconds, and speeds in units a second.
///
/// ```
/// # use hydrant_controller::Settings;
/// let mut in_metres = Settings::new(2.5, 0.4, 8.0).ticks_per_second(120.0).air_jumps(1);
/// in_metres.wall_jumps = false;
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Settings {
    /// How high a jump goes while the button is held.
    pub jump_height: f64,
    /// How long that takes. With the height, it sets [`gravity`](Self::gravity).
    pub time_to_top: f64,
    /// The speed of a run.
    pub run_speed: f64,
    /// How often the controller is updated. By default 60.
    pub ticks_per_second: f64,
    /// How much higher a jump can go once the button is let go. With `jump_height`, every jump is the same.
    pub min_jump_height: f64,
    /// The speed at which gravity stops adding to a fall.
    pub max_fall_speed: f64,
    /// How long it takes to reach a run from rest, or to stop, on a floor.
    pub time_to_run: f64,
    /// The same in the air.
    pub time_to_run_in_air: f64,
    /// The same on ice.
    pub time_to_run_on_ice: f64,
    /// The speed of a crouching walk, and of going sideways on a ladder.
    pub crawl_speed: f64,
    /// The speed up and down a ladder.
    pub climb_speed: f64,
    /// A jump still works this long after walking off a ledge. By default 0.1.
    pub coyote_time: f64,
    /// A jump pressed this long before landing is kept. By default 0.1.
    pub jump_buffer_time: f64,
    /// How many more jumps it has between one floor and the next. By default 0.
    pub air_jumps: u32,
    /// Whether it slides down a wall that it presses on, and can jump off one. By default `true`.
    pub wall_jumps: bool,
    /// The speed of that slide.
    pub wall_slide_speed: f64,
    /// The speed at which such a jump leaves the wall.
    pub wall_jump_speed: f64,
    /// How far a dash goes. With 0 there is none.
    pub dash_distance: f64,
    /// How long a dash takes. By default 0.15.
    pub dash_time: f64,
    /// The wait from the end of one dash to the next. By default 0.2.
    pub dash_cooldown: f64,
    /// How many dashes it has between one floor and the next. By default 1.
    pub air_dashes: u32,
    /// Whether a dash goes wherever the buttons point, up and down too. By default it goes the way the actor faces.
    pub aimed_dash: bool,
    /// Whether right is still the screen's right when the actor is upside down. A direction that is held keeps its way
    /// as up turns, so it runs round a loop. By default `true`; turn it off if the camera turns with the actor.
    pub screen_relative: bool,
}

impl Default for Settings {
    /// For tiles of 16 pixels.
    fn default() -> Self {
        Self::new(60.0, 1.0 / 3.0, 132.0)
    }
}

impl Settings {
    /// The other distances and speeds start in proportion to these three, so any unit will do.
    pub fn new(jump_height: f64, time_to_top: f64, run_speed: f64) -> Self {
        let jump_speed = 2.0 * jump_height / time_to_top;
        Self {
            jump_height,
            time_to_top,
            run_speed,
            ticks_per_second: 60.0,
            min_jump_height: jump_height / 9.0,
            max_fall_speed: jump_speed * 7.0 / 6.0,
            time_to_run: 0.09,
            time_to_run_in_air: 0.18,
            time_to_run_on_ice: 0.9,
            crawl_speed: run_speed * 0.45,
            climb_speed: run_speed * 0.6,
            coyote_time: 0.1,
            jump_buffer_time: 0.1,
            air_jumps: 0,
            wall_jumps: true,
            wall_slide_speed: jump_speed / 5.0,
            wall_jump_speed: run_speed * 1.25,
            dash_distance: run_speed / 2.0,
            dash_time: 0.15,
            dash_cooldown: 0.2,
            air_dashes: 1,
            aimed_dash: false,
            screen_relative: true,
        }
    }

    /// Sets how often the controller is updated.
    pub fn ticks_per_second(self, ticks_per_second: f64) -> Self {
        Self { ticks_per_second, ..self }
    }

    /// Sets how many jumps it has in the air.
    pub fn air_jumps(self, air_jumps: u32) -> Self {
        Self { air_jumps, ..self }
    }

    /// Sets how far a dash goes, and how long it takes.
    pub fn dash(self, distance: f64, time: f64) -> Self {
        Self { dash_distance: distance, dash_time: time, ..self }
    }

    /// The speed that a fall gains in a second.
    pub fn gravity(&self) -> f64 {
        self.jump_speed() / self.time_to_top
    }

    /// The speed at which a jump leaves the floor.
    pub fn jump_speed(&self) -> f64 {
        2.0 * self.jump_height / self.time_to_top
    }

    /// The upward speed that rises this high: for a spring, or a bounce off an enemy.
    pub fn speed_to_rise(&self, height: f64) -> f64 {
        libm::sqrt(2.0 * self.gravity() * height)
    }

    /// Every update checks this first. The first four numbers must be greater than 0, and no other may be less.
    pub fn validate(&self) -> Result<()> {
        let positive = [
            ("jump_height", self.jump_height),
            ("time_to_top", self.time_to_top),
            ("run_speed", self.run_speed),
            ("ticks_per_second", self.ticks_per_second),
        ];
        let others = [
            ("min_jump_height", self.min_jump_height),
            ("max_fall_speed", self.max_fall_speed),
            ("time_to_run", self.time_to_run),
            ("time_to_run_in_air", self.time_to_run_in_air),
            ("time_to_run_on_ice", self.time_to_run_on_ice),
            ("crawl_speed", self.crawl_speed),
            ("climb_speed", self.climb_speed),
            ("coyote_time", self.coyote_time),
            ("jump_buffer_time", self.jump_buffer_time),
            ("wall_slide_speed", self.wall_slide_speed),
            ("wall_jump_speed", self.wall_jump_speed),
            ("dash_distance", self.dash_distance),
            ("dash_time", self.dash_time),
            ("dash_cooldown", self.dash_cooldown),
        ];
        for (argument, value) in positive {
            if value <= 0.0 {
                return Err(Error::NotPositive { argument, value });
            }
            check_range(argument, value, SMALLEST, LARGEST)?;
        }
        others.into_iter().try_for_each(|(argument, value)| check_range(argument, value, 0.0, LARGEST))
    }

    /// The nearest whole number of ticks.
    pub(crate) fn ticks(&self, seconds: f64) -> u32 {
        (seconds * self.ticks_per_second + 0.5) as u32
    }
}

// Between these, nothing that is worked out from the settings overflows.
const SMALLEST: f64 = 1e-6;
pub(crate) const LARGEST: f64 = 1e12;

pub(crate) fn check_range(argument: &'static str, value: f64, min: f64, max: f64) -> Result<()> {
    if !value.is_finite() {
        return Err(Error::NotFinite { argument, value });
    }
    if (min..=max).contains(&value) { Ok(()) } else { Err(Error::OutOfRange { argument, value, min, max }) }
}
