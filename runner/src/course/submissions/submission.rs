//! What a student handed in, as far as that can be told without playing it.

use super::builder::{Builder, Built};
use super::contents::{Contents, Work, may_hide_work};
use super::files::Allowance;
use super::student::{Attempt, Student};
use crate::basics::{escape, hash::sha256_hex};
use crate::course::adjustments::{Adjustments, Identity};
use crate::course::output::Storage;
use crate::course::review::{Doubt, FileList, Problem, Reason};
use crate::errors::{AdjustmentsMistake, Result};
use crate::hosts::wasm;
use crate::matches::GameKind;
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Submission {
    pub id: String,
    pub name: String,
    pub contact: String,
    pub late: bool,
    /// The hash of the module to grade, which is in the storage.
    pub module: Result<String, Problem>,
    /// The file that counts.
    pub file: Option<String>,
    pub unused: Vec<String>,
    /// Its version, if the module was built here from source.
    pub compiler: Option<String>,
    /// Changes when the student hands in other work. Empty in the first release's shards.
    #[serde(default)]
    pub fingerprint: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub doubt: Option<Doubt>,
    /// A worksheet's status that could not be read.
    #[serde(skip)]
    pub unread_status: Option<String>,
    #[serde(skip)]
    pub lateness: Lateness,
    /// Set if it stands for someone who is only on the worksheet.
    #[serde(skip)]
    pub absence: Option<Absence>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Lateness {
    /// `None` if that is not known.
    pub days: Option<u32>,
    /// The course system's days, if the instructor gave others.
    pub overruled: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Absence {
    pub has_team: bool,
}

impl Submission {
    pub fn new(id: &str, name: &str, module: Result<String, Problem>) -> Self {
        Self {
            id: id.into(),
            name: name.into(),
            contact: String::new(),
            late: false,
            module,
            file: None,
            unused: Vec::new(),
            compiler: None,
            fingerprint: String::new(),
            doubt: None,
            unread_status: None,
            lateness: Lateness::default(),
            absence: None,
        }
    }

    pub fn identity(&self) -> Identity<'_> {
        Identity {
            id: &self.id,
            name: &self.name,
        }
    }
}

/// The paths of all of an attempt's files, and the work among them.
struct Found {
    paths: Vec<String>,
    fingerprint: String,
    work: Result<Work, Problem>,
}

/// Saves the module that counts. Given a `builder`, that may be one made from source.
pub fn examine(
    student: &Student,
    game: GameKind,
    adjustments: &Adjustments,
    storage: &Storage,
    builder: Option<&Builder>,
) -> Result<Submission> {
    let attempt = student.attempt(adjustments.of(&student.id).file.as_deref());
    let Found {
        mut paths,
        fingerprint,
        work,
    } = find_work(student, &attempt, adjustments, builder)?;
    let mut compiler = None;
    let Built { mut module, used } = match work {
        Ok(Work::Module(module)) if plays_another_game(&module.bytes, game) => Built {
            module: Err(Problem::for_review(Reason::OtherGame { wanted: game })),
            used: vec![module.path],
        },
        Ok(Work::Module(module)) => Built {
            module: Ok(storage.save_module(&module.bytes)?),
            used: vec![module.path],
        },
        Ok(Work::Source(sources)) => {
            let builder = builder.expect("source counts only with a builder");
            compiler = Some(builder.compiler().to_owned());
            let mut built = builder.build(&sources, storage)?;
            built.used = built
                .used
                .iter()
                .map(|file| sources.real_name(file).into())
                .collect();
            built
        }
        Err(problem) => Built {
            module: Err(problem),
            used: Vec::new(),
        },
    };
    paths.retain(|path| !used.contains(path));

    // What failed may not be the real work, and the program cannot look at the rest.
    if let Err(problem) = &mut module
        && (!problem.needs_review || problem.may_build_elsewhere)
        && let Some(other) = attempt
            .others
            .first()
            .or(paths.iter().find(|path| may_hide_work(path)))
    {
        problem.needs_review = true;
        problem.other_work = Some(escape::name(other));
    }
    Ok(Submission {
        contact: student.contact.clone(),
        late: attempt.late,
        file: used.first().cloned(),
        unused: [attempt.others, paths].concat(),
        compiler,
        fingerprint,
        doubt: attempt.doubt,
        ..Submission::new(&student.id, &student.name, module)
    })
}

/// An error is a mistake in `adjustments`.
fn find_work(
    student: &Student,
    attempt: &Attempt,
    adjustments: &Adjustments,
    builder: Option<&Builder>,
) -> Result<Found> {
    let nothing = |problem| {
        Ok(Found {
            paths: Vec::new(),
            fingerprint: String::new(),
            work: Err(problem),
        })
    };
    if student.uploads.is_empty() {
        return nothing(Problem::for_review(Reason::FilesMissing));
    }
    let mut allowance = Allowance::full();
    let files = match allowance.list(&attempt.items) {
        Ok(files) => files,
        Err(problem) => return nothing(problem),
    };
    let paths: Vec<String> = files.iter().map(|file| file.path.clone()).collect();
    let mut contents = Contents {
        files,
        allowance,
        may_build: builder.is_some(),
    };

    let work = match attempt
        .chosen
        .as_ref()
        .map(|wanted| contents.find(wanted).ok_or(wanted))
    {
        None => contents.work(),
        Some(Ok(index)) => contents.chosen_work(index),
        Some(Err(wanted)) => {
            let FileList { names, total } = paths.iter().chain(&attempt.others).collect();
            let mistake = AdjustmentsMistake::NoSuchFile {
                file: wanted.clone(),
                id: student.id.clone(),
                files: names,
                total,
            };
            return Err(adjustments.error(&student.id, mistake).into());
        }
    };
    let fingerprint = match &work {
        Ok(Work::Module(module)) => sha256_hex(&module.bytes),
        _ => contents.fingerprint(),
    };
    Ok(Found {
        paths,
        fingerprint,
        work,
    })
}

fn plays_another_game(module: &[u8], wanted: GameKind) -> bool {
    let plays = |game: GameKind| wasm::exports(module, game.abi().entry);
    !plays(wanted) && plays(wanted.other())
}
