//! The C and C++ files of one student.

use super::scan::{self, Definition};
use crate::basics::{files, text};
use crate::errors::{BadInput, FileKind};
use crate::toolchains::source_language::SourceLanguage;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub const MAX_SOURCE_BYTES: u64 = 4 << 20;
/// Past these, a folder is more than one project, such as a home folder, and the rest is not looked at.
const MAX_FOLDERS: usize = 200;
const MAX_FILES: usize = 500;

#[derive(Default)]
pub struct Sources {
    /// Decoded, by their relative paths with `/`.
    pub files: BTreeMap<String, String>,
    /// The file that the user named, if any.
    pub chosen: Option<String>,
    /// Where the files lie, as the user would type it. `None` if they came out of a submission.
    pub home: Option<PathBuf>,
}

impl Sources {
    /// Whether a file of this name may be compiled or included.
    pub fn wants(name: &str) -> bool {
        let header = [".h", ".hpp", ".hh", ".hxx", ".inc", ".def"]
            .iter()
            .any(|ending| name.to_lowercase().ends_with(ending));
        header || Self::is_unit(name)
    }

    pub fn is_unit(name: &str) -> bool {
        matches!(
            SourceLanguage::of(name),
            Some(SourceLanguage::C | SourceLanguage::Cpp)
        )
    }

    /// A folder, or a file and those around it.
    pub fn read(source: &Path) -> Result<Self, BadInput> {
        let home = if source.is_dir() {
            source
        } else {
            source.parent().unwrap_or(Path::new(""))
        };
        let mut sources = Self {
            home: Some(home.to_owned()),
            ..Self::default()
        };
        if let Some(name) = source
            .file_name()
            .filter(|_| !source.is_dir())
            .map(|name| name.to_string_lossy().into_owned())
        {
            sources.files.insert(
                name.clone(),
                text::read(source, MAX_SOURCE_BYTES, FileKind::Source)?,
            );
            sources.chosen = Some(name);
        }
        let mut folders = vec![String::new()];
        for next in 0..MAX_FOLDERS {
            let Some(folder) = folders.get(next).cloned() else {
                break;
            };
            for path in files::list(&Path::new(".").join(home).join(&folder)).unwrap_or_default() {
                let name = format!(
                    "{folder}{}",
                    path.file_name().unwrap_or_default().to_string_lossy()
                );
                if path.is_dir() && !path.is_symlink() && name.matches('/').count() < 3 {
                    folders.push(name + "/");
                } else if Self::wants(&name) && path.is_file() && sources.files.len() < MAX_FILES {
                    // One that cannot be read matters only if it is needed, and then the compiler says so.
                    sources.files.extend(
                        text::read(&path, MAX_SOURCE_BYTES, FileKind::Source)
                            .map(|text| (name, text)),
                    );
                }
            }
        }
        Ok(sources)
    }

    /// The path that messages give for `file`.
    pub fn shown(&self, file: &str) -> String {
        let home = self.home.as_deref().filter(|home| *home != Path::new("."));
        home.map_or(file.into(), |home| {
            home.join(file).to_string_lossy().into_owned()
        })
    }

    /// `file` under a mark that makes errors and debug information name the student's own.
    pub fn for_the_compiler(&self, file: &str) -> String {
        let shown = self
            .shown(file)
            .replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace(char::is_control, "?");
        format!(
            "#line 1 \"{shown}\"\n{}\n",
            scan::with_latin1_dots(&scan::with_empty_main(&self.files[file]))
        )
    }

    /// What each file that can be compiled defines.
    pub fn definitions(&self) -> BTreeMap<&str, Vec<Definition>> {
        self.files
            .iter()
            .filter(|(name, _)| Self::is_unit(name))
            .map(|(name, text)| (&**name, scan::definitions(text)))
            .collect()
    }
}
