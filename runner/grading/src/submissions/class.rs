//! A class, from a download or from whoever knows its members.

use super::scout::Scout;
use super::student::{FetchFiles, Student};
use super::wrappers::{Download, find_class};
use crate::adjustments::{AdjustmentRow, Cells, Identity};
use crate::events::{Event, OnEvent, Warning};
use crate::mistakes::ClassMistake;
use crate::nameless::Nameless;
use crate::systems::server::{self, Enrolled};
use crate::systems::{Claim, Claims, Layout, gradescope};
use crate::tree::{self, Item};
use crate::worksheet::Absentee;
use sha2::{Digest, Sha256};
use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use sweepbox_basics::table::fold;
use sweepbox_basics::{BadInput, Result, escape, files};
use sweepbox_engine::matches::Workers;

pub struct Class {
    pub layout: Layout,
    /// In name order. No two have the same id.
    pub students: Vec<Student>,
    /// Those whom the download lists as having handed in nothing.
    pub absentees: Vec<Absentee>,
    pub(crate) nameless: Vec<Nameless>,
    /// A row for each member. `None` leaves them to a file.
    pub(crate) adjustments: Option<Vec<AdjustmentRow>>,
}

/// Someone of a course whose server knows who they are, so that nothing is read from names.
pub struct Member {
    pub enrolled: Enrolled,
    /// `None` if they handed in nothing, or if what they did is damaged.
    pub work: Option<FetchFiles>,
    pub adjustments: Cells,
}

/// The order of every list of students.
pub fn name_order(student: Identity<'_>) -> (String, String) {
    (fold(student.name), student.id.to_owned())
}

impl Class {
    pub fn of_members(members: impl Iterator<Item = Member>) -> Self {
        let mut students = Vec::new();
        let mut absentees = Vec::new();
        let mut nameless = Vec::new();
        let mut rows = Vec::new();
        for Member {
            enrolled,
            work,
            adjustments: cells,
        } in members
        {
            if let Some(erased) = enrolled.as_nameless() {
                nameless.push(erased);
                continue;
            }
            match work {
                Some(fetch) => students.push(Student::of_server(&enrolled, fetch)),
                None if enrolled.has_handed_in() => students.push(Student::of_enrolled(&enrolled)),
                None => absentees.push(enrolled.as_absentee()),
            }
            let Enrolled { id, name, .. } = enrolled;
            rows.push(AdjustmentRow { id, name, cells });
        }
        students.sort_by_cached_key(|student| name_order(student.identity()));
        Self {
            layout: Layout::Server,
            students,
            absentees,
            nameless,
            adjustments: Some(rows),
        }
    }

    /// `out`, the output folder, may lie among the submissions and is not one of them.
    pub fn open(path: &Path, out: &Path, workers: &Workers, on_event: OnEvent<'_>) -> Result<Self> {
        /// A longer list is a class.
        const MOST_DOWNLOADS: usize = 12;
        let scout = Scout::new(workers);
        let download = find_class(&tree::open_class(path, out)?, &|it| scout.may_unpack(it));
        let download = download.map_err(|error| files::cannot_read(path, error))?;
        let may_be_several =
            download.layout == Layout::ByHand && download.items.len() <= MOST_DOWNLOADS;
        let inner = download
            .items
            .iter()
            .filter(|item| may_be_several && scout.is_download(item));
        let names = Vec::from_iter(inner.map(|item| escape::name(&item.name)));
        scout.finish()?;
        if names.len() > 1 {
            let path = files::name_of(path);
            return Err(ClassMistake::SeveralDownloads { path, names }.into());
        }
        Ok(Self::of(download, path, on_event)?)
    }

    /// `path` names `download` in errors.
    pub(crate) fn of(
        download: Download,
        path: &Path,
        on_event: OnEvent<'_>,
    ) -> Result<Self, BadInput> {
        let Download {
            layout,
            items,
            claims,
        } = download;
        let mut by_id = students_by_id(&items, claims);
        let mut absentees = Vec::new();
        let mut nameless = Vec::new();
        if layout == Layout::Server {
            by_id.remove(server::ROSTER);
            for one in server::roster(&items).unwrap_or_default() {
                let with_files = by_id.remove(&one.id);
                if let Some(erased) = one.as_nameless() {
                    nameless.push(erased);
                } else if let Some(student) = with_files {
                    by_id.insert(one.id.clone(), student.listed_as(&one));
                } else if one.has_handed_in() {
                    by_id.insert(one.id.clone(), Student::of_enrolled(&one));
                } else {
                    absentees.push(one.as_absentee());
                }
            }
        }
        if layout == Layout::Gradescope {
            match gradescope::roster(&items) {
                Some(roster) => add_roster(&mut by_id, roster),
                None => on_event(Event::Warning(Warning::NoNames {
                    file: gradescope::METADATA,
                })),
            }
        }
        if by_id.is_empty() {
            return Err(ClassMistake::Empty {
                path: files::name_of(path),
            }
            .into());
        }
        let mut students: Vec<Student> = by_id.into_values().collect();
        students.sort_by_cached_key(|student| name_order(student.identity()));
        Ok(Self {
            layout,
            students,
            absentees,
            nameless,
            adjustments: None,
        })
    }

    /// Differs if a student or a file does.
    pub(crate) fn fingerprint(&self) -> String {
        let mut hash = Sha256::new();
        for student in &self.students {
            hash.update(format!("{:?}", (&student.id, &student.name)));
            if let Some(team) = &student.team {
                hash.update(format!("{team:?}"));
            }
            for comment in &student.comments {
                hash.update(serde_json::json!(comment).to_string());
            }
            for upload in &student.uploads {
                upload.item.add_to(&mut hash);
            }
        }
        for erased in &self.nameless {
            hash.update(serde_json::json!(erased).to_string());
        }
        format!("{:x}", hash.finalize())
    }
}

/// What no system claims was put there by hand, and is a student of its own.
fn students_by_id(items: &[Item], claims: Claims) -> BTreeMap<String, Student> {
    let mut ids: HashSet<String> = claims
        .iter()
        .flatten()
        .map(|claim| claim.id.clone())
        .collect();
    let mut by_id = BTreeMap::new();
    for (item, claim) in items.iter().zip(claims) {
        if claim.is_none() && (item.name == gradescope::METADATA || files::is_litter(&item.name)) {
            continue;
        }
        let claim = claim.unwrap_or_else(|| {
            let file = if item.is_folder() { "" } else { &item.name };
            Claim::new(&take_free_id(&item.name, &mut ids), item.stem(), file)
        });
        let student = by_id
            .entry(claim.id.clone())
            .or_insert_with(|| Student::new(&claim.id, &claim.name));
        student.add(item.clone(), claim);
    }
    by_id
}

/// `wanted`, or else the first of `wanted (2)`, `wanted (3)`… that is not `taken`.
fn take_free_id(wanted: &str, taken: &mut HashSet<String>) -> String {
    let numbered = (2..).map(|copy| format!("{wanted} ({copy})"));
    let mut candidates = [wanted.to_owned()].into_iter().chain(numbered);
    candidates
        .find(|id| taken.insert(id.clone()))
        .expect("the candidates are endless")
}

/// Also adds those who are listed but have no folder.
fn add_roster(by_id: &mut BTreeMap<String, Student>, roster: Vec<gradescope::Listed>) {
    for listed in roster {
        let student = by_id
            .entry(listed.id.clone())
            .or_insert_with(|| Student::new(&listed.id, ""));
        student.name = listed.name;
        student.contact = listed.contact;
        student.handed_in = listed.handed_in;
    }
}
