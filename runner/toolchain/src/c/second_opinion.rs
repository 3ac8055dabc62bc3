//! Asks gcc about a file that did not compile. Most students wrote theirs with
//! gcc, so a file that it accepts may be wrong only for our compiler.

use super::diagnostics::{self, Diagnostic};
use super::flags::{self, WINDOWS_KEYWORDS};
use super::sources::{Sources, language_of};
use super::stage::{Directions, Stage};
use crate::confine::Confinement;
use crate::find::{self, SystemCompiler};
use crate::output::Ending;
use crate::scratch::Scratch;
use serde::{Deserialize, Serialize};
use sweepbox_basics::{Cancel, Result};
use sweepbox_engine::games::SourceLanguage;

/// `-fpermissive` makes a new gcc accept what the old ones did.
const LENIENT: &str = "-fsyntax-only -w -fpermissive -fmax-errors=50 -idirafter ours";

#[derive(Serialize, Deserialize)]
pub struct Gcc {
    compiler: SystemCompiler,
    confinement: Confinement,
    pub version: String,
}

impl Gcc {
    /// `None` if there is none, or it cannot be walled in.
    pub fn confined(cancel: Cancel) -> Option<Self> {
        let compiler = find::gcc()?;
        let confinement = compiler.confinement_for_class(cancel).ok();
        Some(Self {
            confinement: confinement.filter(Confinement::has_wall)?,
            version: compiler.version(),
            compiler,
        })
    }

    /// Whether it finds errors in `file`, of which none is a header or a function
    /// that the student's own machine may have. It must find them under each
    /// standard, and each kind of `dir_t`, that the student may have had.
    pub fn refuses(&self, sources: &Sources, file: &str) -> Result<bool> {
        let standards = match language_of(file) {
            SourceLanguage::Cpp => ["-std=gnu++17", "-std=gnu++20"],
            _ => ["-std=gnu17", "-std=gnu2x"],
        };
        for standard in standards {
            for directions in [Directions::Enum, Directions::Integer] {
                if !self.refuses_under(standard, directions, sources, file)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn refuses_under(
        &self,
        standard: &str,
        directions: Directions,
        sources: &Sources,
        file: &str,
    ) -> Result<bool> {
        let mut scratch = Scratch::new(Some(&self.confinement))?;
        scratch.write(
            "ours/sweepbox.h",
            directions.applied_to(sweepbox_sdk::source::HEADER),
        )?;
        let mut stage = Stage::new(sources, directions, &[]);
        for (path, copy) in stage.take_unwritten() {
            scratch.write(&path, copy)?;
        }
        let tool = self.compiler.tool(language_of(file));
        let language = flags::to_name_language(language_of(file));
        let output = scratch.run(
            &tool
                .with(stage.search_flags())
                .with(flags::split(&format!(
                    "{LENIENT} {standard} {WINDOWS_KEYWORDS} {language}"
                )))
                .with([Stage::path_of(file)]),
        )?;
        let errors = diagnostics::errors(&output.log());
        let may_be_elsewhere = |error: &Diagnostic| {
            error.missing_header().is_some() || is_about_a_missing_function(error, &stage)
        };
        Ok(output.ending == Ending::Failed
            && errors
                .iter()
                .any(|error| stage.file_marked(&error.file).is_some())
            && !errors.iter().any(may_be_elsewhere))
    }
}

/// gcc says the same of a function as of a variable, so this looks for the call.
fn is_about_a_missing_function(error: &Diagnostic, stage: &Stage<'_>) -> bool {
    let Some(name) = error.undeclared_name() else {
        return false;
    };
    let file = stage.file_marked(&error.file);
    let line = file.and_then(|file| stage.line(&file, error.line));
    let mut after_name = line.unwrap_or_default().split(name).skip(1);
    super::support::can_declare(name) || after_name.any(|rest| rest.trim_start().starts_with('('))
}
