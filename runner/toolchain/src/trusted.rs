//! The projects that the user has vouched for, where a build cannot be confined.
//! The list lies in the user's own data folder, so that no project can vouch for itself.

use crate::build::{Options, Trust};
use crate::confine::Confinement;
use crate::mistakes::ToolMistake;
use crate::npm::home;
use std::path::{Path, PathBuf};
use sweepbox_basics::{IoContext, Result, files, sha256_hex};

/// `project` is a folder, or a lone file.
pub fn add(project: &Path) -> Result<()> {
    let entry = entry_of(project)?;
    files::create_folder(entry.parent().expect("it lies in the list's folder"))?;
    files::write(
        &entry,
        files::name_of(&project.canonicalize().reading(project)?),
    )
}

fn entry_of(project: &Path) -> Result<PathBuf> {
    let real = project.canonicalize().reading(project)?;
    let name = sha256_hex(real.as_os_str().as_encoded_bytes());
    Ok(home()?.join("trusted").join(name))
}

/// The word for a folder covers the files at its top, but not the folders in it.
fn has(project: &Path) -> bool {
    let is_listed = |path: &Path| entry_of(path).is_ok_and(|entry| entry.exists());
    let real = project.canonicalize().unwrap_or_default();
    is_listed(project) || (real.is_file() && real.parent().is_some_and(is_listed))
}

/// What `project` is built inside. `None` only on the user's word.
pub(super) fn confinement(
    project: &Path,
    options: &Options,
    confine: impl FnOnce() -> Result<Confinement>,
) -> Result<Option<Confinement>> {
    if options.trust == Trust::Unconfined {
        return Ok(None);
    }
    let confinement = Some(confine()?).filter(Confinement::has_wall);
    if confinement.is_none() && !has(project) {
        let project = files::name_of(project);
        return Err(ToolMistake::NotTrusted { project }.into());
    }
    Ok(confinement)
}
