//! From an error of clang's on what gcc or MinGW accepts, to the change that
//! makes it compile. Each mend answers an error, so source that compiles as it
//! is meets none of them, and no name of ours can clash with a student's.

use super::diagnostics::{self, Diagnostic};
use super::flags::Throw;
use super::includes::{self, library_name};
use super::job::{Attempt, Job};
use super::line_edits::{self, with_header};
use super::prelude::Prelude;
use super::sources::language_of;
use super::support::{self, LEFT_OUT};
use sweepbox_basics::Result;
use sweepbox_basics::text::is_in_a_word;
use sweepbox_engine::games::SourceLanguage;

const CLASHES: [&str; 5] = [
    "redefinition of",
    "conflicting types for",
    "redeclared as different kind",
    "follows non-static declaration",
    "is ambiguous",
];

/// Keywords here, and ordinary names in the C++17 that gcc reads unless told otherwise.
const NEW_KEYWORDS: [&str; 4] = ["concept", "requires", "consteval", "constinit"];

/// Whether to mend a clash between a student's name and a library's. That comes
/// last, since its errors would only confuse if the file has other mistakes.
#[derive(Clone, Copy, PartialEq)]
pub enum Clashes {
    Leave,
    Mend,
}

impl Job<'_> {
    /// Mends what it can of the errors of `attempt`. Returns the prelude for the
    /// next attempt, or `None` if that would be no different.
    pub fn mend(
        &mut self,
        file: &str,
        attempt: &Attempt,
        clashes: Clashes,
    ) -> Result<Option<Prelude>> {
        let mut prelude = attempt.prelude.clone();
        let mut has_edited = false;
        // From the last, so that an edit moves no column that is still to be used.
        for error in attempt.errors().iter().rev() {
            has_edited |= self.mend_include(error, attempt)?
                || self.mend_label(error)
                || self.mend_line(error);
            if let Some(name) = error
                .undeclared_name()
                .filter(|name| support::can_declare(name))
            {
                prelude.everyday.insert(name.into());
            } else if error.says(&["with exceptions disabled"]) {
                prelude.throw = Throw::Compiled;
            } else if let Some(name) = called_before_defined(error) {
                self.declare_first(name, file, &mut prelude)?;
            } else if clashes == Clashes::Mend {
                self.mend_clash(error, language_of(file), &mut prelude);
                prelude.renamed.extend(self.new_keyword_at(error));
            }
        }
        if clashes == Clashes::Mend {
            // An error may come of taking `itoa` to return an `int`.
            let warnings = diagnostics::all(&attempt.log);
            let called = warnings.iter().filter_map(Diagnostic::undeclared_function);
            let ours =
                called.filter(|name| support::can_declare(name) && support::can_define(name));
            prelude.everyday.extend(ours.map(Into::into));
        }
        Ok((has_edited || prelude != attempt.prelude).then_some(prelude))
    }

    /// Returns whether it changed a file.
    fn mend_include(&mut self, error: &Diagnostic, attempt: &Attempt) -> Result<bool> {
        let Some(includer) = self.stage.file_marked(&error.file) else {
            // Some of the library's headers are there only to say that they cannot work.
            let refuses = error.says(&["not supported", "lacks", "only meant to be", "requires"]);
            return match library_name(&error.file).filter(|_| refuses && is_directive(error)) {
                Some(header) => self.leave_out(&header, attempt),
                None => Ok(false),
            };
        };
        let Some(spelled) = error.missing_header() else {
            return Ok(false);
        };
        if let Some(meant) = includes::meant(spelled, &includer, self.sources) {
            let is_new = self.stage.copy(meant).is_none();
            if is_new {
                self.stage.add(meant, &self.sources.read_text(meant)?);
            }
            let path = format!("\"{}\"", includes::path_between(&includer, meant));
            let respell = |line: &str| Some(with_header(line, spelled, &path));
            return Ok(self.stage.edit_line(&includer, error.line, respell) || is_new);
        }

        // Then it is a library's, and those are named in small letters.
        let plain = spelled.replace('\\', "/").to_lowercase();
        let line = self.stage.line(&includer, error.line).unwrap_or_default();
        if !line.contains(&format!("<{spelled}>")) {
            // In quotes it may be a file that was not handed in, so it is never left out.
            let is_ours = support::has_header(&plain);
            let respell = |line: &str| is_ours.then(|| line.replace(spelled, &plain));
            return Ok(self.stage.edit_line(&includer, error.line, respell));
        }
        let respell = |line: &str| Some(line.replace(spelled, &plain));
        Ok(self.stage.edit_line(&includer, error.line, respell)
            || self.leave_out(&plain, attempt)?)
    }

    /// Puts an empty header in its place. If the source needs it after all, other errors follow.
    fn leave_out(&mut self, header: &str, attempt: &Attempt) -> Result<bool> {
        let is_plain = |part: &str| {
            let is_allowed = |c: char| c.is_ascii_alphanumeric() || "_+-.".contains(c);
            !part.is_empty() && !part.starts_with('.') && part.chars().all(is_allowed)
        };
        let is_possible = header.len() < 100 && header.split('/').all(is_plain);
        if !is_possible || attempt.includes.left_out.contains(header) {
            return Ok(false);
        }
        self.workbench
            .write(&format!("{LEFT_OUT}/{header}"), "\n")?;
        Ok(true)
    }

    /// Older versions of clang want a statement after a label, not a declaration or a `}`.
    fn mend_label(&mut self, error: &Diagnostic) -> bool {
        let is_plain = ["expected expression", "expected statement"].contains(&&*error.message);
        let is_about_a_label = is_plain || error.says(&["label at end of compound statement"]);
        let Some(file) = self
            .stage
            .file_marked(&error.file)
            .filter(|_| is_about_a_label)
        else {
            return false;
        };
        let copy = self.stage.copy(&file).unwrap_or_default();
        let lines_before = copy.split_inclusive('\n').take(error.line);
        let offset = lines_before.map(str::len).sum::<usize>() + error.column.saturating_sub(1);
        let Some((before, after)) = copy.split_at_checked(offset) else {
            return false;
        };
        let mut code_before = before.rsplit('\n').map(|line| {
            let without_comment = line.split("//").next().unwrap_or_default();
            without_comment.trim()
        });
        let is_after_a_label = code_before
            .find(|code| !code.is_empty())
            .is_some_and(|code| code.ends_with(':') && !code.contains('?'));
        if is_after_a_label {
            self.stage.replace(&file, format!("{before};{after}"));
        }
        is_after_a_label
    }

    /// Returns whether it changed a file.
    fn mend_line(&mut self, error: &Diagnostic) -> bool {
        // libstdc++ sorts with a `<` that is not `const`, and libc++ does not.
        let lacks_const = |note: &&Diagnostic| {
            note.file.starts_with('@') && note.says(&["is not marked const", "would lose const"])
        };
        if let Some(note) = error.notes.iter().find(lacks_const) {
            self.edit_line_of(note, line_edits::with_const_comparison)
        } else if error.says(&["variable-sized object may not be initialized"]) {
            self.edit_line_of(error, |line| line_edits::with_memset(line, error.column))
        } else if error.says(&["character too large"]) {
            self.edit_line_of(error, |line| {
                line_edits::with_latin1_letter(line, error.column)
            })
        } else {
            error.says(&["type specifier"]) && self.edit_line_of(error, line_edits::with_typed_main)
        }
    }

    fn edit_line_of(
        &mut self,
        place: &Diagnostic,
        edit: impl FnOnce(&str) -> Option<String>,
    ) -> bool {
        let file = self.stage.file_marked(&place.file);
        file.is_some_and(|file| self.stage.edit_line(&file, place.line, edit))
    }

    /// gcc lets a `void` function be called above its definition. A declaration
    /// with no parameters fits most. One with a `char` or a `float` needs its full type.
    fn declare_first(&mut self, name: &str, file: &str, prelude: &mut Prelude) -> Result<()> {
        let found = self.declarations(file, prelude, name)?;
        let mut types = found.iter().map(|(_, function)| function.type_name());
        let Some(own_type) = types.find(|own_type| own_type.starts_with("void (")) else {
            return Ok(());
        };
        let parameters = own_type["void (".len()..].trim_end_matches(')');
        let is_widened = |parameter: &str| {
            let narrow = ["char", "short", "float", "bool", "_Bool"];
            narrow.iter().any(|word| parameter.ends_with(word))
        };
        let declaration = if parameters.split(',').any(is_widened) {
            format!(
                "void {name}({});",
                parameters
                    .replace("bool", "_Bool")
                    .replace("__Bool", "_Bool")
            )
        } else {
            format!("void {name}();")
        };
        prelude.declarations.insert(name.into(), declaration);
        Ok(())
    }

    fn new_keyword_at(&self, error: &Diagnostic) -> Option<String> {
        let file = self.stage.file_marked(&error.file)?;
        let line = self.stage.line(&file, error.line)?;
        let from_column = line.get(error.column.checked_sub(1)?..)?;
        let word = from_column.split(|c| !is_in_a_word(c)).next()?;
        NEW_KEYWORDS.contains(&word).then(|| word.into())
    }

    /// Each library declares names that another does not, such as `y1` or `index`.
    fn mend_clash(&self, error: &Diagnostic, language: SourceLanguage, prelude: &mut Prelude) {
        let Some(name) = error.name_if(&CLASHES) else {
            return;
        };
        let in_library = error.notes.iter().find(|note| !note.file.starts_with('@'));
        // clang knows some functions with no header, and then points at the student's own line.
        let is_at_itself = |note: &Diagnostic| (&note.file, note.line) == (&error.file, error.line);
        if language == SourceLanguage::Cpp {
            if in_library.is_some() {
                prelude.renamed.insert(name.into());
            }
        } else if in_library.is_some() || error.notes.iter().any(is_at_itself) {
            let header = in_library.and_then(|note| library_name(&note.file));
            prelude.hidden.entry(name.into()).or_insert(header);
        }
    }
}

/// An `#error` is reported at the word `error`, just after the `#`.
fn is_directive(error: &Diagnostic) -> bool {
    error.column <= 8
}

fn called_before_defined(error: &Diagnostic) -> Option<&str> {
    let was_called = |note: &Diagnostic| note.says(&["previous implicit declaration"]);
    let name = error.name_if(&["conflicting types for"])?;
    error.notes.iter().any(was_called).then_some(name)
}
