//! The files of one submission, as they are stored: their names, and the hash on their receipt.

use super::refusal::Refusal;
use std::collections::HashSet;
use sweepbox_basics::{escape, files, sha256_hex};
use sweepbox_grading::Upload;
use unicode_normalization::UnicodeNormalization;

/// Of all the files of one submission.
pub const MOST_BYTES: u64 = 8 << 20;
pub const MOST_FILES: usize = 40;

/// In name order, each under a name that is fit for any file system.
pub fn tidied(mut uploads: Vec<Upload>) -> Result<Vec<Upload>, Refusal> {
    match uploads.len() {
        0 => return Err(Refusal::NoFiles),
        1..=MOST_FILES => {}
        _ => return Err(Refusal::TooManyFiles { most: MOST_FILES }),
    }
    let mut seen = HashSet::new();
    for upload in &mut uploads {
        upload.name = tidy_name(&upload.name);
        if !seen.insert(upload.name.to_lowercase()) {
            let name = upload.name.clone();
            return Err(Refusal::RepeatedFile { name });
        }
    }
    if bytes_of(&uploads) > MOST_BYTES {
        return Err(Refusal::too_large(MOST_BYTES));
    }
    uploads.sort_by(|first, second| first.name.cmp(&second.name));
    Ok(uploads)
}

/// It keeps its ending, which says what kind of file it is.
fn tidy_name(sent: &str) -> String {
    const LONGEST: usize = 100;
    const NAMELESS: &str = "file";
    let name: String = files::without_folders(sent.trim()).nfc().collect();
    let name = escape::line(&name).replace(['\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    let name = name.trim_end_matches(['.', ' ']);
    let name = &name[name.ceil_char_boundary(name.len().saturating_sub(LONGEST))..];
    // A dot at its start would hide it.
    match name.trim_start_matches(['.', ' ']) {
        "" => NAMELESS.into(),
        ending if name.contains('.') && !ending.contains('.') => format!("{NAMELESS}.{ending}"),
        shown => shown.into(),
    }
}

pub fn bytes_of(uploads: &[Upload]) -> u64 {
    uploads.iter().map(|file| file.bytes.len() as u64).sum()
}

/// That of the one file, or else of what `sha256sum` prints for them all. They are in name order.
pub fn hash_of(uploads: &[Upload]) -> String {
    if let [only] = uploads {
        return sha256_hex(&only.bytes);
    }
    let line = |file: &Upload| format!("{}  {}\n", sha256_hex(&file.bytes), file.name);
    sha256_hex(String::from_iter(uploads.iter().map(line)))
}
