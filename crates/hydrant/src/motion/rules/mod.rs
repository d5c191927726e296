//! The rules of motion, one to a file. Each is written once, for every shape, option and direction of gravity.

pub mod burial;
pub mod corner_assist;
pub mod corner_correction;
pub mod corners;
pub mod crossing;
pub mod detours;
pub mod drop_through;
pub mod easing;
pub mod escape;
pub mod gaps;
pub mod ground;
pub mod ledge_assist;
pub mod lips;
pub mod one_way;
pub mod shots;
pub mod stairs;
pub mod steps;
pub mod throngs;
pub mod touching;
