//! What one scenario may ask for, so that a slip of the finger is refused and does not fill the memory or run for days.

pub const FILE_BYTES: usize = 16 << 20;
pub const NAME_BYTES: usize = 200;
/// Entries of one list in a check. Unordered lists are matched in cubic time.
pub const LIST_LENGTH: usize = 1_000;

// These count the whole run, with copies and repeated ticks multiplied out.
pub const BODIES: u64 = 1_000_000;
pub const POINTS: u64 = 4_000_000;
pub const CELLS: u64 = 1 << 26;
pub const TICKS: u64 = 10_000_000;
pub const ACTIONS_AND_CHECKS: u64 = 100_000_000;
