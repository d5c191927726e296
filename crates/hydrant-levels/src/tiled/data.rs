//! The encodings and compressions of a tile layer.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;

use crate::error::{Error, ErrorKind, Result};
use crate::read::{Node, check_count, read_numbers, too_many};

/// Appends `expected` global ids from `chunk`. `format` is the node that names the encoding.
pub(super) fn read(format: &Node, chunk: &Node, expected: usize, cells: &mut Vec<u32>) -> Result<()> {
    let text = chunk.text("data")?.unwrap_or_else(|| chunk.content());
    match &*format.text("encoding")?.unwrap_or_default() {
        "base64" => read_base64(&text, &format.text("compression")?.unwrap_or_default(), expected, cells),
        "" if chunk.tag().is_some() => {
            let first = cells.len();
            for tile in chunk.children("", &["tile"])? {
                cells.push(tile?.or_default("gid")?);
            }
            check_count(cells.len() - first, expected)
        }
        "" | "csv" => read_numbers(&text, expected, cells),
        other => Err(Error::new(ErrorKind::Unsupported, format_args!("the encoding {other:?} is unknown"))),
    }
}

fn read_base64(text: &str, compression: &str, expected: usize, cells: &mut Vec<u32>) -> Result<()> {
    let text = text.trim_ascii();
    // Tiled writes one line, but other tools wrap it.
    let bytes = STANDARD_PAD_INDIFFERENT
        .decode(text)
        .or_else(|_| STANDARD_PAD_INDIFFERENT.decode(text.split_ascii_whitespace().collect::<String>()))
        .map_err(|error| corrupt("base64", error))?;
    let mut stream: Box<dyn Read> = match compression {
        "" => Box::new(&bytes[..]),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&bytes[..])),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(&bytes[..])),
        #[cfg(feature = "zstd")]
        "zstd" => {
            Box::new(ruzstd::decoding::StreamingDecoder::new(&bytes[..]).map_err(|error| corrupt("zstd", error))?)
        }
        #[cfg(not(feature = "zstd"))]
        "zstd" => return Err(Error::missing_feature("zstd")),
        other => return Err(Error::new(ErrorKind::Unsupported, format_args!("the compression {other:?} is unknown"))),
    };

    // A block at a time, so that data which inflates without end is stopped at the layer's size.
    const BLOCK: usize = 1 << 16;
    let (first, mut block) = (cells.len(), Vec::with_capacity(BLOCK.min(4 * expected + 4)));
    cells.reserve(expected);
    loop {
        block.clear();
        stream.by_ref().take(BLOCK as u64).read_to_end(&mut block).map_err(|error| corrupt(compression, error))?;
        let (numbers, stray) = block.as_chunks();
        cells.extend(numbers.iter().map(|&bytes| u32::from_le_bytes(bytes)));
        let found = cells.len() - first;
        if block.len() < BLOCK {
            check_count(found, expected)?;
            return if stray.is_empty() { Ok(()) } else { Err(too_many(expected)) };
        }
        if found > expected {
            return Err(too_many(expected));
        }
    }
}

fn corrupt(format: &str, error: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Malformed, format_args!("its {format} data is corrupt: {error}"))
}
