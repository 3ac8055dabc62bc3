//! Takes one student of a server's class out of the files that a run has written.
//! Each function changes nothing the second time.

use crate::adjustments::is_header;
use crate::history::History;
use crate::nameless::Erased;
use crate::output::{Manifest, OutputFolder, read_json};
use crate::systems::server::Enrolled;
use serde::Deserialize;
use serde_json::Value;
use std::path::Path;
use sweepbox_basics::table::{self, CsvStyle, Row};
use sweepbox_basics::{Error, Result, files, text};

/// Gives their team another name, if the one that it has tells of them.
pub type Renaming<'a> = &'a dyn Fn(&str) -> Option<String>;

/// What is needed of a row of `results.json`.
#[derive(Deserialize)]
pub struct Scored {
    id: String,
    scores: Vec<u32>,
    rank: Option<usize>,
}

impl Scored {
    pub fn on(self, first_file_of_matches: &[u8]) -> Erased {
        Erased::new(self.scores, self.rank.is_some(), first_file_of_matches)
    }
}

/// `None` if there is no such file, or it has no row of theirs.
pub fn scores_in(results: &Path, id: &str) -> Result<Option<Scored>> {
    #[derive(Deserialize)]
    struct Results {
        submissions: Vec<Scored>,
    }
    let results: Option<Results> = read_json(results)?;
    let mut rows = results.into_iter().flat_map(|results| results.submissions);
    Ok(rows.find(|row| row.id == id))
}

pub fn from_results(path: &Path, id: &str, renaming: Renaming<'_>) -> Result<()> {
    let mut results: Value = read_json(path)?.unwrap_or_default();
    let Some(rows) = results.get_mut("submissions").and_then(Value::as_array_mut) else {
        return Ok(());
    };
    let Some(own) = rows.extract_if(.., |row| row["id"] == id).next() else {
        return Ok(());
    };
    if let Some(name) = own["team"].as_str().and_then(renaming) {
        for partner in rows.iter_mut().filter(|row| row["team"] == own["team"]) {
            partner["team"] = name.as_str().into();
        }
    }
    if let Some(groups) = results.get_mut("copies").and_then(Value::as_array_mut) {
        groups.retain_mut(|group| {
            group["ids"].as_array_mut().is_some_and(|ids| {
                ids.retain(|other| other != id);
                !ids.is_empty()
            })
        });
    }
    files::write(path, format!("{results}\n"))
}

/// Of a gradebook or of adjustments. `None` if it has no row of theirs.
pub fn from_table(
    bytes: &[u8],
    file: &str,
    id: &str,
    renaming: Renaming<'_>,
) -> Result<Option<Vec<u8>>> {
    let Some(mut table) = table::parse(&text::decode(bytes, file)?, file, is_header)? else {
        return Ok(None);
    };
    let ids = table.header.column(&["id"]);
    let teams = table.header.column(&["team"]);
    let Some(own) = table.rows.extract_if(.., |row| row.get(ids) == id).next() else {
        return Ok(None);
    };
    let renamed = renaming(own.get(teams));
    let header = Vec::from_iter(table.header.fields.iter().map(|field| &*field.text));
    let cells = |row: &Row| {
        let cell = |column| match &renamed {
            Some(name) if column == teams && row.get(teams) == own.get(teams) => name.clone(),
            _ => row.get(column).into(),
        };
        (0..header.len()).map(Some).map(cell).collect()
    };
    Ok(Some(
        CsvStyle::Commas.write(&header, table.rows.iter().map(cells)),
    ))
}

/// Of an export's list. Their `scores` take the place of their row. `None` if it has no such row.
pub fn from_roster(
    json: &[u8],
    id: &str,
    scores: Option<Erased>,
    renaming: Renaming<'_>,
) -> Result<Option<Vec<u8>>> {
    let mut roster: Vec<Enrolled> = serde_json::from_slice(json).map_err(Error::internal)?;
    let Some(own) = roster.extract_if(.., |one| one.id == id).next() else {
        return Ok(None);
    };
    // It goes last, since its place among the names would tell whose it is.
    let number = roster.iter().filter(|one| one.erased.is_some()).count() + 1;
    roster.extend(scores.map(|scores| Enrolled {
        // No student's id has a space.
        id: format!("erased {number}"),
        team: own.team.clone(),
        erased: Some(scores),
        ..Enrolled::default()
    }));
    if let Some(name) = own.team.as_deref().and_then(renaming) {
        for partner in roster.iter_mut().filter(|one| one.team == own.team) {
            partner.team = Some(name.clone());
        }
    }
    serde_json::to_vec(&roster)
        .map(Some)
        .map_err(Error::internal)
}

/// Leaves only what the next run cannot make again. `row_ids` are theirs in its worksheets.
pub fn from_output_folder(
    root: &Path,
    id: &str,
    row_ids: &[String],
    renaming: Renaming<'_>,
) -> Result<()> {
    if !root.join(Manifest::FILE).exists() {
        return files::remove(root);
    }
    let folder = OutputFolder::open(root)?;
    folder.remove_all_but(&[Manifest::FILE, OutputFolder::HISTORY, OutputFolder::RESULTS])?;
    let mut history = History::read(&folder)?;
    history.entries.remove(id);
    history.absentees.clear();
    history.uploads.forget(id, row_ids);
    history.write(&folder)?;
    if let Some(mut manifest) = folder.previous.clone() {
        manifest.modules.remove(id);
        folder.write_manifest(&manifest)?;
    }
    from_results(&folder.path(OutputFolder::RESULTS), id, renaming)
}
