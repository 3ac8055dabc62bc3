//! What a student handed in, as far as that can be told without the class's matches.

use super::coach::Coaching;
use super::fingerprints::{Fingerprints, SourceFile};
use crate::adjustments::Identity;
use crate::deadline::Time;
use crate::output::{Kept, Storage};
use crate::review::{Hold, Problem};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Submission {
    pub id: String,
    pub name: String,
    pub contact: String,
    /// On our own server. A course system's team is one submission, under the team's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub comments: Vec<LineComment>,
    pub late: bool,
    /// If the download itself tells.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reported_days_late: Option<u32>,
    /// The same, of when it was handed in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub handed_in: Option<Time>,
    /// The hash of the module to grade, which is in the storage.
    pub module: Result<String, Problem>,
    /// The file that counts.
    pub file: Option<String>,
    /// The one that the instructor chose, as they named it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chosen: Option<String>,
    /// Why that one could not count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bad_choice: Option<Hold>,
    pub unused: Vec<String>,
    /// Its version, if the module was built here from source.
    pub compiler: Option<String>,
    /// What the source builds, if a module was handed in beside it. It gets no mark.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source_module: Option<Result<String, Problem>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coaching: Option<Coaching>,
    #[serde(default, rename = "prints")]
    pub fingerprints: Fingerprints,
    /// Changes when the student hands in other work. Shard 1 may lack it.
    #[serde(default)]
    pub fingerprint: String,
    /// What its own files hold it for.
    #[serde(default, skip_serializing_if = "Option::is_none", rename = "doubt")]
    pub hold: Option<Hold>,
    /// A worksheet's status that could not be read.
    #[serde(skip)]
    pub unread_status: Option<String>,
    #[serde(skip)]
    pub lateness: Lateness,
    /// Set if it stands for someone who is only on the worksheet.
    #[serde(skip)]
    pub absence: Option<Absence>,
}

/// What a marker says to the student of one line of their source.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineComment {
    /// That of a [`SourceFile`].
    pub path: String,
    /// From 1.
    pub line: usize,
    pub text: String,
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
    /// Empty if they handed in none.
    pub fn source_in(&self, storage: &Storage) -> Vec<SourceFile> {
        let source = self.fingerprints.source.as_ref();
        let stored = source.and_then(|it| storage.load(Kept::Texts, &it.stored));
        stored.unwrap_or_default()
    }

    pub fn new(id: &str, name: &str, module: Result<String, Problem>) -> Self {
        Self {
            id: id.into(),
            name: name.into(),
            contact: String::new(),
            team: None,
            comments: Vec::new(),
            late: false,
            reported_days_late: None,
            handed_in: None,
            module,
            file: None,
            chosen: None,
            bad_choice: None,
            unused: Vec::new(),
            compiler: None,
            source_module: None,
            coaching: None,
            fingerprints: Fingerprints::default(),
            fingerprint: String::new(),
            hold: None,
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
