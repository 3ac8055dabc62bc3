//! Guards against a file that is given in the wrong place of a command.

use crate::mistakes::UsageMistake;
use std::path::Path;
use sweepbox_basics::{IoContext, Result, files};
use sweepbox_engine::games::{SourceLanguage, custom};
use sweepbox_toolchain::c::Sources;

/// Refuses a file with the name of source code, with the `mistake` made of its name.
pub fn refuse_source(path: &Path, mistake: fn(String) -> UsageMistake) -> Result<()> {
    let file = files::name_of(path);
    if SourceLanguage::of(&file).is_some() || Sources::is_header(&file) {
        return Err(mistake(file).into());
    }
    Ok(())
}

/// Nothing that sweepbox writes on request is source code.
pub fn refuse_source_as_output(out: &Path) -> Result<()> {
    refuse_source(out, |file| UsageMistake::SourceAsOutput { file })
}

/// `run s.wasm --replay fill.txt` is an easy slip. It is caught before the
/// match, as a missing folder is, so that nobody watches one for nothing.
pub fn check_replay_output(out: &Path) -> Result<()> {
    check_output(out, b"{", |file| UsageMistake::ReplayWouldOverwrite {
        file,
    })
}

pub fn check_page_output(out: &Path) -> Result<()> {
    check_output(out, b"<", |file| UsageMistake::PageWouldOverwrite { file })
}

pub fn check_pack_output(out: &Path) -> Result<()> {
    check_output(out, custom::FORMAT.as_bytes(), |file| {
        UsageMistake::PackWouldOverwrite { file }
    })
}

/// Only a file that begins with `start` may be replaced.
fn check_output(out: &Path, start: &[u8], mistake: fn(String) -> UsageMistake) -> Result<()> {
    refuse_source_as_output(out)?;
    if out.is_file() && !start.starts_with(&files::read_at_most(out, start.len() as u64 - 1)?) {
        return Err(mistake(files::name_of(out)).into());
    }
    let folder = Path::new(".").join(out.parent().unwrap_or(out));
    std::fs::metadata(folder).writing(out)?;
    Ok(())
}
