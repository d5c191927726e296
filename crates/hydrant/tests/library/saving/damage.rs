//! Bytes that are not as they were saved. The format is read and written here by the manual, not by the library.

use super::envelope::{HEADER, TRAILER, seal};
use super::{played, player::Player, stir::stir, version_1::FILE, version_2::SECTIONS};
use crate::figures::for_seeds;
use hydrant::*;

/// The run of numbers between the header and the trailer.
fn numbers(bytes: &[u8]) -> Vec<u64> {
    let each = bytes[HEADER..bytes.len() - TRAILER].split_inclusive(|&byte| byte < 0x80);
    each.map(|bytes| bytes.iter().rfold(0, |number, byte| number << 7 | u64::from(byte & 0x7f))).collect()
}

/// A file of version 1 with a sound header and trailer.
fn sealed(numbers: &[u64]) -> Vec<u8> {
    sealed_like(FILE, numbers)
}

/// The same, with the version of another file.
fn sealed_like(file: &[u8], numbers: &[u64]) -> Vec<u8> {
    let mut records = Vec::new();
    for &number in numbers {
        let last = number.max(1).ilog2() / 7;
        records.extend((0..=last).map(|i| (number >> (7 * i)) as u8 & 0x7f | u8::from(i < last) << 7));
    }
    seal(file[8], &records)
}

/// Loads, and checks that the memory taken is in proportion to the bytes.
fn load(bytes: &[u8]) -> Result<World> {
    let mut loaded = Ok(World::new());
    let heap = allocation_counter::measure(|| loaded = World::from_bytes(bytes));
    assert!(heap.bytes_max <= 500 * bytes.len() as u64, "{} bytes took {}", bytes.len(), heap.bytes_max);
    loaded
}

fn refusal(bytes: &[u8]) -> String {
    load(bytes).map(|world| world.len()).unwrap_err().to_string()
}

/// A world of one grid with one kind of tile, up to its list of blocks.
fn grid_of(columns: u64, rows: u64) -> Vec<u64> {
    let (world, settings) = ([0, 1, 1, 0, 1, 0], [0, 0, 0, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0]);
    [&world[..], &settings, &[0, 0, 1, columns, rows, 2, 2], &[1, 1, 0, 0, 0, 0]].concat()
}

#[test]
fn the_format_is_as_the_manual_says() {
    assert_eq!(sealed(&numbers(FILE)), FILE);
    assert_eq!(sealed_like(SECTIONS, &numbers(SECTIONS)), SECTIONS);
    assert_eq!(World::y_up().to_bytes(), sealed(&[1, 0, 0, 0, 0]));
}

#[test]
fn each_kind_of_bad_file_says_what_it_is() {
    for length in 0..FILE.len() {
        assert!(refusal(&FILE[..length]).contains(&format!("truncated: it has {length} bytes")));
    }
    assert!(refusal(b"{\"bodies\": []}").contains("not a saved world"));
    assert!(refusal(&[&FILE[..8], &[3], &FILE[9..]].concat()).contains("version 3, newer than 2"));
    assert!(refusal(&[FILE, b"\n"].concat()).contains("longer than its header says"));
    assert!(refusal(&sealed(&[0, 0, 0, 0, 0, 0])).contains("bytes after its last record"));
    assert!(refusal(&sealed(&[0, u64::MAX, 1, 1])).contains("runs past the end"));
    assert!(refusal(&sealed(&[0, 1, 1, 2, 0, 0, 0, 0])).contains("listed twice"));
    assert!(refusal(&sealed(&[0, 1, 1, 0, 0, 0])).contains("not listed"));
    assert!(refusal(&sealed(&[0, 0, 0, 0, 1, 1, 0, 1, 0, 1, 0, 0, 0])).contains("never was"));
}

#[test]
fn any_flipped_bit_is_refused() {
    for bit in 0..8 * FILE.len() {
        let mut bytes = FILE.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        assert!(load(&bytes).is_err(), "bit {bit}");
    }
}

#[test]
fn a_few_bytes_cannot_ask_for_a_huge_grid() {
    for (columns, rows, blocks) in [(8192, 8192, 1 << 16), (1, 1 << 20, 1 << 15), (1 << 20, 1, 1 << 15)] {
        let start = grid_of(columns, rows);
        assert!(refusal(&sealed(&[&start[..], &[1, 0, 0]].concat())).contains("wrong number of blocks"));
        let world = load(&sealed(&[start, vec![blocks as u64], vec![0; blocks + 1]].concat())).unwrap();
        let last = [columns as u32 - 1, rows as u32 - 1];
        assert_eq!(world.tile(world.bodies().next().unwrap(), last), Some(0));
    }
    assert!(refusal(&sealed(&[grid_of(1 << 20, 1 << 20), vec![0, 0]].concat())).contains("the number of cells"));
}

#[test]
fn a_slot_whose_generations_run_out_stays_retired() {
    let mut world = load(&sealed(&[0, 1, u64::from(u32::MAX) - 1, 1, 0, 0, 0])).unwrap();
    let post = || Body::solid(Circle::new(0.0, 0.0, 1.0));
    let last = world.insert(post()).unwrap();
    world.remove(last).unwrap();
    let next = load(&world.to_bytes()).unwrap().insert(post()).unwrap();
    assert_eq!([last, next].map(BodyId::to_bits), [u64::from(u32::MAX) << 32, 1 << 32 | 1]);
}

/// Each number of the file in turn, so that no part of the state can be missing from the checksum.
#[test]
fn whatever_changes_the_loaded_world_changes_its_checksum() {
    for file in [FILE, SECTIONS] {
        let (original, checksum) = (numbers(file), load(file).unwrap().checksum());
        for (index, change) in (0..original.len()).flat_map(|index| [1, 2, 4].map(|change| (index, change))) {
            let mut numbers = original.clone();
            numbers[index] ^= change;
            if let Ok(world) = load(&sealed_like(file, &numbers)) {
                assert_eq!(world.checksum() == checksum, world.to_bytes() == file, "number {index} ^ {change}");
            }
        }
    }
}

#[test]
fn what_gets_past_the_trailer_is_refused_or_works() {
    for_seeds(60, |dice| {
        let file = dice.pick(&[FILE, SECTIONS]);
        let (original, mut loaded) = (numbers(file), 0);
        for _ in 0..60 {
            let mut numbers = original.clone();
            for _ in 0..dice.pick(&[1, 1, 2, 4]) {
                let (at, power) = (dice.rng.usize(..numbers.len()), 1u64 << dice.rng.u32(..64));
                match dice.rng.u8(..12) {
                    0 => _ = numbers.remove(at),
                    1 => numbers.insert(at, dice.rng.u64(..4)),
                    2..5 => numbers[at] = dice.rng.u64(..6),
                    5..7 => numbers[at] = dice.pick(&original),
                    7 => numbers[at] ^= power,
                    8 => numbers[at] = dice.pick(&[u64::MAX, u32::MAX.into(), 1 << 51, (1 << 51) - 1, 1 << 52]),
                    _ => numbers[at] = power.wrapping_add_signed(dice.rng.i64(-2..=2)),
                }
            }
            let Ok(mut world) = load(&sealed_like(file, &numbers)) else { continue };
            loaded += 1;
            stir(&mut world, &mut dice.rng);
            played(Player::new(dice.rng.u64(..)), &mut world, 30);
            assert_eq!(load(&world.to_bytes()).unwrap().checksum(), world.checksum());
        }
        assert!(loaded > 0, "no change was mild enough to load");
    });
}
