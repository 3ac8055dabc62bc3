//! Long texts are stored compressed.

use anyhow::Result;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use std::io::{self, Write};

pub fn packed(text: &str) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes())?;
    Ok(encoder.finish()?)
}

pub fn unpacked(stored: &[u8]) -> Result<String> {
    Ok(io::read_to_string(GzDecoder::new(stored))?)
}
