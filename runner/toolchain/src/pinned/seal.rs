//! Tells whether a prepared file is still as it was written.
//!
//! The seal is a small file beside it, written last. So an interrupted install
//! leaves a file with no seal, and that is made again.

use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use sweepbox_basics::{Error, IoContext, Result, files};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Scrutiny {
    /// Trusts a file whose size and date have not changed. Reading the compiler
    /// whole would take as long as a small build.
    Quick,
    Thorough,
}

#[derive(Serialize, Deserialize)]
struct Seal {
    size: u64,
    modified: SystemTime,
    crc32: u32,
}

pub fn write(file: &Path) -> Result<()> {
    let metadata = fs::metadata(file).reading(file)?;
    let seal = Seal {
        size: metadata.len(),
        modified: metadata.modified().reading(file)?,
        crc32: crc32(file).reading(file)?,
    };
    let json = serde_json::to_vec(&seal).map_err(Error::internal)?;
    files::write(&path_of(file), json)
}

pub fn is_intact(file: &Path, scrutiny: Scrutiny) -> bool {
    let (Some(seal), Ok(metadata)) = (read(file), fs::metadata(file)) else {
        return false;
    };
    if metadata.len() != seal.size {
        return false;
    }
    let is_untouched = metadata.modified().is_ok_and(|at| at == seal.modified);
    (scrutiny == Scrutiny::Quick && is_untouched) || crc32(file).is_ok_and(|crc| crc == seal.crc32)
}

fn read(file: &Path) -> Option<Seal> {
    serde_json::from_slice(&files::read_at_most(&path_of(file), 1 << 10).ok()?).ok()
}

pub fn path_of(file: &Path) -> PathBuf {
    file.with_added_extension("seal")
}

fn crc32(file: &Path) -> io::Result<u32> {
    let mut reader = BufReader::with_capacity(1 << 18, File::open(file)?);
    let mut hasher = crc32fast::Hasher::new();
    while !reader.fill_buf()?.is_empty() {
        hasher.update(reader.buffer());
        reader.consume(reader.buffer().len());
    }
    Ok(hasher.finalize())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_changed_byte_is_noticed_and_a_changed_date_is_forgiven() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("code");
        let save = |bytes: &str, seconds| {
            fs::write(&file, bytes).unwrap();
            let date = SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(seconds);
            let opened = File::options().write(true).open(&file).unwrap();
            opened.set_modified(date).unwrap();
        };
        let verdicts = || [Scrutiny::Quick, Scrutiny::Thorough].map(|how| is_intact(&file, how));

        save("abc", 1);
        assert_eq!(verdicts(), [false, false]);
        write(&file).unwrap();
        for (bytes, seconds, expected) in [
            ("abc", 1, [true, true]),
            ("abc", 2, [true, true]),
            ("abd", 2, [false, false]),
            ("ab", 1, [false, false]),
            ("abd", 1, [true, false]),
        ] {
            save(bytes, seconds);
            assert_eq!(verdicts(), expected, "{bytes} {seconds}");
        }
    }
}
