//! What goes round the records of a saved world, written by the manual and not by the library.

pub const HEADER: usize = 20;
pub const TRAILER: usize = 8;

pub fn seal(version: u8, records: &[u8]) -> Vec<u8> {
    let length = (HEADER + records.len() + TRAILER) as u64;
    let bytes = [&b"HYDRANT\0"[..], &u32::from(version).to_le_bytes(), &length.to_le_bytes(), records].concat();
    let hash = bytes.iter().fold(14695981039346656037, |hash: u64, &b| (hash ^ b as u64).wrapping_mul(1099511628211));
    [&bytes[..], &hash.to_le_bytes()].concat()
}
