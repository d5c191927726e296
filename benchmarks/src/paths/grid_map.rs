//! Reads a `.map` in the format of the Moving AI Lab's benchmarks, and the trips in the `.map.scen` beside it.

use super::course::{Course, Trip};
use crate::scene::TILE;
use std::error::Error;
use std::fs::read_to_string;
use std::path::Path;

pub fn read(path: &Path) -> Result<Course, Box<dyn Error>> {
    let (map, trips) = (read_to_string(path)?, read_to_string(path.with_added_extension("scen"))?);
    let rows: Vec<&str> = map.split_whitespace().skip_while(|&word| word != "map").skip(1).collect();
    let columns = rows.first().ok_or("it has no rows after the word `map`")?.len();
    if rows.iter().any(|row| row.len() != columns) {
        return Err("its rows differ in length".into());
    }
    // What lies outside the map is no way round.
    let is_open = |x: usize, y: usize| {
        let cell = rows.get(y.wrapping_sub(1)).and_then(|row| row.as_bytes().get(x.wrapping_sub(1)));
        matches!(cell, Some(b'.' | b'G' | b'S'))
    };
    let is_full = (0..rows.len() + 2).flat_map(|y| (0..columns + 2).map(move |x| !is_open(x, y))).collect();
    let mut trips =
        trips.lines().skip(1).filter(|line| !line.trim().is_empty()).map(trip).collect::<Result<Vec<_>, _>>()?;
    if trips.is_empty() {
        return Err("its `.scen` has no trips".into());
    }
    // They come shortest first, which would teach a pathfinder the map more gently than a game does.
    let mut rng = crate::rng::Rng(1);
    (1..trips.len()).for_each(|index| trips.swap(index, rng.whole(0, index)));
    Ok(Course::of_tiles(&path.file_stem().unwrap_or_default().to_string_lossy(), columns + 2, is_full, trips))
}

fn trip(line: &str) -> Result<Trip, String> {
    let numbers: Vec<f64> = line.split_whitespace().rev().map_while(|word| word.parse().ok()).collect();
    let [length, to_y, to_x, from_y, from_x, ..] = numbers[..] else { return Err(format!("{line:?} is not a trip")) };
    let centre = |cell: [f64; 2]| cell.map(|index| (index + 1.5) * TILE);
    Ok(Trip { from: centre([from_x, from_y]), to: centre([to_x, to_y]), published: Some(length * TILE) })
}
