//! The copy of a student's files that the compiler sees, and the way back from
//! its names to theirs.
//!
//! Each copy begins with a line such as `#line 1 "@2/robot.c"`, where `@2/` stands
//! for its folder. Messages get the real folder back. The module gets none, so
//! its bytes are the same wherever the source lies.

use super::sources::{Sources, folder_of};
use crate::macros::Macro;
use std::collections::{BTreeMap, BTreeSet};
use sweepbox_basics::{escape, files};

const ROOT: &str = "sweepbox-source/";

/// What `dir_t` is. The header makes it an enum, and the assignment says that it is an integer.
#[derive(Clone, Copy, PartialEq)]
pub enum Directions {
    Enum,
    Integer,
}

const ENUM_DIRECTIONS: &str = "typedef enum { DIR_UP, DIR_RIGHT, DIR_DOWN, DIR_LEFT } dir_t;";
const INTEGER_DIRECTIONS: &str =
    "enum { DIR_UP, DIR_RIGHT, DIR_DOWN, DIR_LEFT }; typedef int dir_t;";

impl Directions {
    pub fn applied_to(self, text: &str) -> String {
        match self {
            Self::Enum => text.into(),
            Self::Integer => text
                .replace(ENUM_DIRECTIONS, INTEGER_DIRECTIONS)
                .replace("dir_t::DIR_", "       DIR_"),
        }
    }
}

pub struct Stage<'a> {
    pub sources: &'a Sources,
    directions: Directions,
    macros: &'a [Macro],
    /// By the student's path.
    copies: BTreeMap<String, String>,
    /// A folder's number is its place here.
    folders: Vec<String>,
    unwritten: BTreeSet<String>,
}

impl<'a> Stage<'a> {
    pub fn new(sources: &'a Sources, directions: Directions, macros: &'a [Macro]) -> Self {
        let mut stage = Self {
            sources,
            directions,
            macros,
            copies: BTreeMap::new(),
            folders: Vec::new(),
            unwritten: BTreeSet::new(),
        };
        for (file, text) in &sources.files {
            stage.add(file, text);
        }
        stage
    }

    pub fn add(&mut self, file: &str, text: &str) {
        let folder = folder_of(file);
        let known = self.folders.iter().position(|known| known == folder);
        let number = known.unwrap_or_else(|| {
            self.folders.push(folder.into());
            self.folders.len() - 1
        });
        let name = plain_name(file);
        let mut text = self.directions.applied_to(&with_latin1_dots(text));
        for one in self.macros {
            text = one.winning_in(&text);
        }
        self.replace(file, format!("#line 1 \"@{number}/{name}\"\n{text}\n"));
    }

    /// With its `#line`, so that the student's line `n` is the one at index `n`.
    pub fn copy(&self, file: &str) -> Option<&str> {
        self.copies.get(file).map(String::as_str)
    }

    /// The student's line `number`, as the copy of `file` has it now.
    pub fn line(&self, file: &str, number: usize) -> Option<&str> {
        self.copy(file)?.split('\n').nth(number)
    }

    pub fn replace(&mut self, file: &str, copy: String) {
        self.copies.insert(file.into(), copy);
        self.unwritten.insert(file.into());
    }

    /// Replaces one line with what `edit` makes of it. Returns whether that changed it.
    pub fn edit_line(
        &mut self,
        file: &str,
        number: usize,
        edit: impl FnOnce(&str) -> Option<String>,
    ) -> bool {
        let mut lines: Vec<&str> = self.copy(file).unwrap_or_default().split('\n').collect();
        let Some(&old) = lines.get(number) else {
            return false;
        };
        let Some(new) = edit(old).filter(|new| new != old) else {
            return false;
        };
        lines[number] = &new;
        self.replace(file, lines.join("\n"));
        true
    }

    /// The paths and the texts of the copies that changed since the last call.
    pub fn take_unwritten(&mut self) -> impl Iterator<Item = (String, &str)> {
        let files = std::mem::take(&mut self.unwritten).into_iter();
        files.map(|file| (Self::path_of(&file), self.copies[&file].as_str()))
    }

    /// Where the compiler finds the copy of `file`.
    pub fn path_of(file: &str) -> String {
        format!("{ROOT}{file}")
    }

    /// The student's file whose copy lies at `path`.
    pub fn file_at(&self, path: &str) -> Option<String> {
        let path = files::without_dots(&path.replace('\\', "/"));
        let file = path.strip_prefix(ROOT)?;
        // The machine's folders may not tell capitals apart.
        let alike = || {
            self.copies
                .keys()
                .find(|known| known.eq_ignore_ascii_case(file))
        };
        let exact = self.copies.get_key_value(file).map(|(known, _)| known);
        exact.or_else(alike).cloned()
    }

    /// The student's file that a message calls `mark`, such as `@2/robot.c`.
    pub fn file_marked(&self, mark: &str) -> Option<String> {
        let (folder, name) = self.split_mark(mark.strip_prefix('@')?)?;
        let mut beside = self.copies.keys().filter(|file| folder_of(file) == folder);
        beside.find(|file| plain_name(file) == name).cloned()
    }

    /// From `2/robot.c`, folder 2 and `robot.c`.
    fn split_mark<'t>(&self, text: &'t str) -> Option<(&str, &'t str)> {
        let (number, rest) = text.split_once('/')?;
        Some((self.folders.get(number.parse::<usize>().ok()?)?, rest))
    }

    /// A line of the compiler's, with the paths that the user would type.
    pub fn as_typed(&self, line: &str) -> String {
        let mut pieces = line.split('@');
        let mut shown = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            shown += &match self.split_mark(piece) {
                Some((folder, rest)) => escape::line(&self.sources.shown(folder)) + rest,
                None => format!("@{piece}"),
            };
        }
        shown.replace(ROOT, &escape::line(&self.sources.shown("")))
    }

    /// A header is found in any of the student's folders. In quotes it comes before
    /// the library's of that name, and in angle brackets after.
    pub fn search_flags(&self) -> Vec<String> {
        let both = |folder| ["-iquote", "-idirafter"].map(|flag| format!("{flag}{ROOT}{folder}"));
        self.folders.iter().flat_map(both).collect()
    }

    /// `rename` gives what the product is to call each of the student's folders.
    pub fn naming_flags(&self, unit: &str, rename: impl Fn(&str) -> String) -> Vec<String> {
        let own = folder_of(unit);
        let marks = (0..).zip(&self.folders);
        marks
            .map(|(number, folder)| format!("-ffile-prefix-map=@{number}/={}", rename(folder)))
            .chain([format!("-ffile-prefix-map={ROOT}{own}={}", rename(own))])
            .collect()
    }
}

/// The last part of `path`, as it can stand in a C string and come back in a message unchanged.
fn plain_name(path: &str) -> String {
    escape::line(&path[folder_of(path).len()..]).replace(['\\', '"'], "_")
}

/// In UTF-8 a `·` is two bytes, which no cell equals. This makes it the one byte
/// that the board holds. Between two Ls it is Catalan, and may be part of a name.
fn with_latin1_dots(text: &str) -> String {
    let mut mended = String::with_capacity(text.len());
    for (index, piece) in text.split('·').enumerate() {
        let is_catalan = mended.ends_with(['l', 'L']) && piece.starts_with(['l', 'L']);
        if index > 0 {
            mended += if is_catalan { "·" } else { "\\267" };
        }
        mended += piece;
    }
    mended
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn no_line_of_a_copy_moves(text in "(l|·|'|\n|@0/|dir_t::DIR_UP|\\\\|x)+") {
            let bytes = text.clone().into_bytes();
            let reader = Box::new(move |_: &str| Ok(bytes.clone()));
            let sources = Sources::gather(vec!["f.c".into()], None, reader).unwrap();
            let stage = Stage::new(&sources, Directions::Integer, &[]);
            let lines = |text: &str| text.matches('\n').count();
            prop_assert_eq!(lines(stage.copy("f.c").unwrap()), lines(&text) + 2);
        }
    }

    #[test]
    fn a_dot_becomes_the_boards_byte_except_in_a_catalan_name() {
        assert_eq!(
            with_latin1_dots("cel·la == '·' || strchr(\"X·o\", c)"),
            "cel·la == '\\267' || strchr(\"X\\267o\", c)"
        );
    }

    #[test]
    fn the_headers_enum_can_become_an_integer() {
        let header = Directions::Integer.applied_to(sweepbox_sdk::source::HEADER);
        assert!(header.contains("typedef int dir_t;"));
    }
}
