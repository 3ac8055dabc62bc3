//! What the linker is told in a build with checks.

use super::debug_info;
use super::job::Job;
use super::selection::Selection;
use sweepbox_basics::escape;

/// The library's functions that the checks stand in for. A group is left alone if
/// the strategy defines one of it.
const WRAPPED: [&[&str]; 13] = [
    &["malloc", "calloc", "realloc", "free"],
    &["srand", "srandom", "rand", "random"],
    &["memcmp"],
    &["snprintf"],
    &["sprintf"],
    &["sscanf"],
    &["strcat"],
    &["strcmp"],
    &["strcpy"],
    &["strlen"],
    &["strncat"],
    &["strncpy"],
    &["strnlen"],
];

/// What the linker needs for the checks.
pub struct ChecksRuntime {
    /// On the workbench.
    pub object: String,
    pub wrapped: Vec<&'static str>,
}

/// A leftover `main`, which the host can run to see whether it sets something up.
pub struct Main {
    pub symbol: String,
    pub place: Option<String>,
}

impl ChecksRuntime {
    pub fn new(object: String, selection: &Selection<'_>) -> Self {
        let is_the_librarys = |group: &&[&str]| !group.iter().any(|name| selection.defines(name));
        let groups = WRAPPED.into_iter().filter(is_the_librarys);
        Self {
            object,
            wrapped: groups.flatten().copied().collect(),
        }
    }
}

impl Job<'_> {
    /// That of the first file that has one.
    pub fn find_main(&self, selection: &Selection<'_>) -> Option<Main> {
        selection.used.iter().find_map(|unit| {
            let object = unit.object.as_ref().filter(|_| !unit.has_broken_main)?;
            let name = self.main_of(unit.file);
            let mut functions = object.symbols.functions.iter();
            let symbol = functions.find(|symbol| symbol.contains(&name))?;
            let file = escape::name(unit.file.rsplit('/').next()?);
            Some(Main {
                symbol: symbol.clone(),
                place: debug_info::line_of(&object.bytes, &name)
                    .map(|line| format!("{file}:{line}")),
            })
        })
    }
}
