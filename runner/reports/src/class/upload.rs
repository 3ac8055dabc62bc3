//! What goes back to the course system beside the marks: comments, and Moodle's `feedback.zip`.

use super::handout::Handout;
use super::student::feedback_path;
use super::{arithmetic, remarks};
use std::io::{Cursor, Write};
use sweepbox_basics::{Cancel, Error, Result, escape, files, say};
use sweepbox_grading::{MarkedClass, Standing};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub const FEEDBACK_ZIP: &str = "feedback.zip";
/// The same in every run, so that a second upload replaces the first page.
const PAGE: &str = "feedback.html";

/// For an entry that has a mark. It begins with our own words, so it is never a formula.
pub fn comment(handout: &Handout<'_>, standing: &Standing) -> String {
    let Handout { class, words, .. } = *handout;
    let mark = standing.mark.unwrap_or_default();
    let cap = class.rubric.cap;
    let mut sentences = vec![match arithmetic::line(class, standing, words) {
        Some(sum) => say!(words, "comment-mark", mark, cap, sum),
        None => say!(words, "comment-overridden", mark, cap),
    }];
    if standing.override_reason.is_none() && standing.assessed.submission.absence.is_none() {
        let reason = remarks::reason(class, standing, words);
        sentences.extend(reason.map(|note| say!(words, "feedback-note", note)));
    }
    if let Some(comment) = &standing.comment {
        sentences.extend(escape::lines(comment.as_bytes()));
    }
    sentences.join(" ")
}

/// The pages that were written to the handout. `None` if the system takes no such file.
pub fn feedback_zip(class: &MarkedClass, cancel: &Cancel) -> Result<Option<Vec<u8>>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut is_empty = true;
    for standing in &class.standings {
        cancel.check()?;
        let Some(folder) = class.feedback_folder(standing) else {
            continue;
        };
        let path = class.folder.path(&feedback_path(class, standing));
        let page = files::read_own(&path)?;
        zip.start_file(format!("{folder}/{PAGE}"), SimpleFileOptions::default())
            .map_err(Error::internal)?;
        zip.write_all(&page).map_err(Error::internal)?;
        is_empty = false;
    }
    let bytes = zip.finish().map_err(Error::internal)?.into_inner();
    Ok((!is_empty).then_some(bytes))
}
