//! Finds the function that is the strategy, and holds it to the game's declaration.

use super::scan::Definition;
use super::sources::Sources;
use crate::basics::text;
use crate::faults::{EntryAdvice, EntryFlaw, SourceFault};
use crate::matches::GameKind;
use crate::toolchains::build::BuildFailure;

/// The name of the file that the compiler thinks it is in while it reads a probe.
const PROBE: &str = "<parameters of the strategy>";

pub struct Entry<'a> {
    pub file: &'a str,
    pub game: GameKind,
    definition: Definition,
    /// Whether the file has others of its name, of which `#if` may leave any.
    has_rivals: bool,
}

/// What the compiler made of a file that ends in a probe.
pub enum Probed {
    /// Or the file has errors of its own.
    Passed,
    Wrong,
    /// The probe itself did not compile.
    Unsure,
}

impl Probed {
    pub fn of(log: &[String]) -> Self {
        let Some(error) = log
            .iter()
            .find(|line| line.contains("error: "))
            .filter(|line| line.contains(PROBE))
        else {
            return Self::Passed;
        };
        let has = |words: &[&str]| words.iter().any(|word| error.contains(word));
        let is_too_shallow =
            has(&["indirection", "unary"]) && has(&["char'", "int'", "char’", "int’"]);
        if has(&["negative"]) || is_too_shallow {
            Self::Wrong
        } else {
            Self::Unsure
        }
    }
}

/// What the chosen file defines, or each file if none is chosen.
fn candidates(sources: &Sources) -> impl Iterator<Item = (&str, Vec<Definition>)> {
    sources.definitions().into_iter().filter(|(file, _)| {
        sources
            .chosen
            .as_deref()
            .is_none_or(|chosen| chosen == *file)
    })
}

impl<'a> Entry<'a> {
    /// `None` for a chosen file in which no strategy can be seen: a macro or an include may yet define one.
    pub fn find(sources: &'a Sources, games: &[GameKind]) -> Result<Option<Self>, BuildFailure> {
        let mut entries: Vec<Self> = Vec::new();
        for (file, mut found) in candidates(sources) {
            found.retain(|found| found.parameters.is_some() && !found.prefix.ends_with(": :"));
            let defines =
                |game: &&GameKind| found.iter().any(|found| found.name == game.abi().entry);
            let Some(&game) = games.iter().find(defines) else {
                continue;
            };
            found.retain(|found| found.name == game.abi().entry);
            // A copy of a file is not a second strategy.
            if entries
                .iter()
                .all(|other| sources.files[other.file] != sources.files[file])
            {
                entries.push(Entry {
                    file,
                    game,
                    has_rivals: found.len() > 1,
                    definition: found.swap_remove(0),
                });
            }
        }
        match &entries[..] {
            [] if sources.chosen.is_some() => Ok(None),
            [] => Err(missing(sources, games[0])),
            [entry] if !entry.has_rivals && entry.definition.prefix.ends_with("void") => {
                Err(entry.mistake(sources, EntryFlaw::ReturnsNothing))
            }
            [_] => Ok(entries.pop()),
            _ => Err(BuildFailure::Several(
                entries
                    .iter()
                    .map(|entry| sources.shown(entry.file))
                    .collect(),
            )),
        }
    }

    fn mistake(&self, sources: &Sources, flaw: EntryFlaw) -> BuildFailure {
        BuildFailure::Rejected(SourceFault::BadEntry {
            file: sources.shown(self.file),
            line: self.definition.line,
            entry: self.definition.name.clone(),
            declaration: self.game.abi().declaration.into(),
            flaw,
        })
    }

    /// Why the compiled file does not offer the function that its source seems to define.
    pub fn hidden(&self, sources: &Sources) -> BuildFailure {
        match self
            .definition
            .prefix
            .split(' ')
            .find(|word| ["static", "inline"].contains(word))
        {
            Some(word) => self.mistake(
                sources,
                EntryFlaw::Hidden {
                    keyword: word.into(),
                },
            ),
            None => self.mistake(sources, EntryFlaw::NotCompiledIn),
        }
    }

    /// Source that compiles only if the first parameter, whatever its typedefs, has the shape of the game's
    /// buffer. Any other pointer would link, and then read the buffer wrongly.
    pub fn probe(&self) -> Option<String> {
        let first = self
            .definition
            .parameters
            .as_deref()
            .filter(|_| !self.has_rivals)?
            .split(" , ")
            .next()?;
        let is_name = |word: &&str| {
            word.starts_with(|c: char| c.is_alphabetic() || c == '_')
                && ![
                    "const", "volatile", "restrict", "register", "unsigned", "signed", "struct",
                ]
                .contains(word)
        };
        let words = first
            .split(' ')
            .take_while(|word| !["[", "="].contains(word))
            .filter(is_name);
        // With no name the parameter is never read, and a `void *` is cast to something else.
        let name = match words.collect::<Vec<_>>()[..] {
            ["void", ..] | [.., "char" | "int"] => return None,
            [_, .., name] => name,
            _ => return None,
        };
        let fits = match self.game {
            GameKind::Robot => format!("sizeof *{name} == sizeof(char *) && sizeof **{name} == 1"),
            GameKind::Leap => format!("sizeof *{name} == 1"),
        };
        Some(format!(
            "#line 1 \"{PROBE}\"\nstatic void sweepbox_probe({first}) {{ typedef char fits[{fits} ? 1 : -1]; }}\n"
        ))
    }

    pub fn wrong_parameter(&self, sources: &Sources) -> BuildFailure {
        let flaw = match self.game {
            GameKind::Robot => EntryFlaw::WrongBoardType,
            GameKind::Leap => EntryFlaw::WrongCellType,
        };
        self.mistake(sources, flaw)
    }
}

/// For sources in which nothing defines the strategy.
pub fn missing(sources: &Sources, game: GameKind) -> BuildFailure {
    let abi = game.abi();
    let found: Vec<Definition> = candidates(sources).flat_map(|(_, found)| found).collect();
    let functions: Vec<&str> = found
        .iter()
        .filter(|found| found.parameters.is_some())
        .map(|found| &*found.name)
        .collect();
    let advice = match text::closest(abi.entry, functions.iter().copied()) {
        Some(near) => EntryAdvice::Rename { from: near.into() },
        None if functions.contains(&"leap_move") => EntryAdvice::PlaysLeap,
        None if functions.contains(&"fdm") => EntryAdvice::PlaysRobot,
        None if functions.contains(&"main") => EntryAdvice::OnlyMain,
        None => EntryAdvice::Nothing,
    };
    BuildFailure::Rejected(SourceFault::MissingEntry {
        file: sources.chosen.as_ref().map(|file| sources.shown(file)),
        entry: abi.entry.into(),
        declaration: abi.declaration.into(),
        advice,
    })
}
