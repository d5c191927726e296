use crate::error::{Error, ErrorKind, Result};

/// Appends a grid's numbers, from CSV or from a JSON list, which is CSV in brackets. It stops soon after `expected`
/// of them. This is where a large map's time goes, hence the plain loop over bytes.
pub(crate) fn read_numbers(text: &str, expected: usize, cells: &mut Vec<u32>) -> Result<()> {
    let text = text.strip_prefix('[').and_then(|list| list.strip_suffix(']')).unwrap_or(text);
    let (bytes, first) = (text.as_bytes(), cells.len());
    let bad = |start: usize, cells: &[u32]| {
        let found: String = text[start..].chars().take(24).take_while(|c| !matches!(c, ',' | '\r' | '\n')).collect();
        let cell = cells.len() - first + 1;
        Error::new(ErrorKind::Malformed, format_args!("cell {cell} is {found:?}, which is not a tile's number"))
    };
    cells.reserve(expected.min(bytes.len()));
    let (mut at, mut comma_is_due) = (0, false);
    while let Some(&byte) = bytes.get(at) {
        if byte.is_ascii_digit() {
            let (start, mut number) = (at, 0_u32);
            while let Some(digit @ 0..=9) = bytes.get(at).map(|byte| byte.wrapping_sub(b'0')) {
                let longer = u64::from(number) * 10 + u64::from(digit);
                number = u32::try_from(longer).map_err(|_| bad(start, cells))?;
                at += 1;
            }
            comma_is_due = match bytes.get(at) {
                Some(b',') => false,
                // Scripts that compute in floats write 1.0.
                Some(b'.') if bytes.get(at + 1) == Some(&b'0') && bytes.get(at + 2).is_none_or(ends_number) => {
                    at += 1;
                    true
                }
                Some(other) if !ends_number(other) => return Err(bad(start, cells)),
                _ => true,
            };
            cells.push(number);
            if cells.len() - first > expected.saturating_mul(2).min(expected + (1 << 20)) {
                return Err(too_many(expected));
            }
        } else if !byte.is_ascii_whitespace() && (byte != b',' || !std::mem::take(&mut comma_is_due)) {
            return Err(bad(at, cells));
        }
        at += 1;
    }
    check_count(cells.len() - first, expected)
}

fn ends_number(byte: &u8) -> bool {
    *byte == b',' || byte.is_ascii_whitespace()
}

pub(crate) fn check_count(found: usize, expected: usize) -> Result<()> {
    if found == expected {
        return Ok(());
    }
    Err(Error::new(ErrorKind::Malformed, format_args!("its size calls for {expected} cells, but it has {found}")))
}

pub(crate) fn too_many(expected: usize) -> Error {
    Error::new(ErrorKind::Malformed, format_args!("its size calls for {expected} cells, but it has more"))
}
