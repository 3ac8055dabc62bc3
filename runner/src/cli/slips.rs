//! Guards against arguments given in the wrong place.

use crate::basics::error::BadInput;
use crate::toolchains::{SourceLanguage, c::Sources};
use std::path::Path;

fn is_source(path: &Path) -> bool {
    let name = path.to_string_lossy();
    SourceLanguage::of(&name).is_some() || Sources::wants(&name)
}

/// Nothing that sweepbox writes on request is source code.
pub fn spare_source(out: &Path) -> Result<(), BadInput> {
    match is_source(out) {
        true => Err(BadInput::new(format!(
            "{} is a name for source code, so it is not written",
            out.display()
        ))
        .hint("give the output a name of its own")),
        false => Ok(()),
    }
}

/// `kind` is what should have been given.
pub fn expect_data(path: &Path, kind: &str, hint: &str) -> Result<(), BadInput> {
    match is_source(path) {
        true => {
            Err(BadInput::new(format!("{} is source code, not {kind}", path.display())).hint(hint))
        }
        false => Ok(()),
    }
}

pub const ONE_SOURCE: &str = "name only the file that defines the strategy, or its folder: the files that it needs are found";
