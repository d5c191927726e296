//! What goes round the records: a header that says what they are, and a trailer that shows whether they are whole.

use crate::error::{Error, Result};
use alloc::vec::Vec;

const MAGIC: [u8; 8] = *b"HYDRANT\0";
const LENGTH_AT: usize = MAGIC.len() + size_of::<u32>();
const HEADER: usize = LENGTH_AT + size_of::<u64>();
const TRAILER: usize = size_of::<u64>();

pub fn seal(version: u32, write_records: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = [&MAGIC[..], &version.to_le_bytes(), &0u64.to_le_bytes()].concat();
    write_records(&mut bytes);
    let length = (bytes.len() + TRAILER) as u64;
    bytes[LENGTH_AT..HEADER].copy_from_slice(&length.to_le_bytes());
    bytes.extend(fnv1a(&bytes).to_le_bytes());
    bytes
}

/// Gives the version, and the bytes of the records.
pub fn open(bytes: &[u8], newest: u32) -> Result<(u32, &[u8])> {
    if bytes.iter().zip(MAGIC).any(|(&byte, magic)| byte != magic) {
        return Err(Error::NotASave);
    }
    let truncated = |needed| Error::TruncatedSave { length: bytes.len(), needed };
    let too_short = || truncated((HEADER + TRAILER) as u64);
    let version = u32::from_le_bytes(field(bytes, MAGIC.len()).ok_or_else(too_short)?);
    if version > newest {
        return Err(Error::NewerSave { version, newest });
    }
    let length = u64::from_le_bytes(field(bytes, LENGTH_AT).ok_or_else(too_short)?);
    if (bytes.len() as u64) < length {
        return Err(truncated(length));
    }
    let (sealed, trailer) =
        bytes.split_last_chunk().filter(|_| bytes.len() >= HEADER + TRAILER).ok_or_else(too_short)?;
    require(bytes.len() as u64 == length, "it is longer than its header says")?;
    require(fnv1a(sealed) == u64::from_le_bytes(*trailer), "its bytes do not match their checksum")?;
    require(version > 0, "its version is 0")?;
    Ok((version, &sealed[HEADER..]))
}

pub fn require(holds: bool, otherwise: &'static str) -> Result<()> {
    if holds { Ok(()) } else { Err(damaged(otherwise)) }
}

pub fn damaged(reason: &'static str) -> Error {
    Error::DamagedSave { reason }
}

fn field<const N: usize>(bytes: &[u8], at: usize) -> Option<[u8; N]> {
    bytes.get(at..)?.first_chunk().copied()
}

fn fnv1a(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
