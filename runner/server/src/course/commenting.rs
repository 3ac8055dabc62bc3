//! Markers' comments on lines. Each is saved by itself, so two markers can share a submission.

use super::assignment::Assignment;
use super::database::comments::{self, Comment, CommentNumber};
use super::database::log::{self, Act, Subject};
use super::database::people::Person;
use super::database::submissions::Submission;
use super::deed::Deed;
use super::refusal::Refusal;
use super::seen::Seen;
use super::state::Course;
use sweepbox_basics::{Result, escape};
use sweepbox_grading::LineComment;

pub const LONGEST_COMMENT: usize = 2000;
/// On one submission.
const MOST_COMMENTS: usize = 200;
const COMMENTS_TO_REUSE: u32 = 200;

impl Comment {
    pub fn seen(&self) -> Seen {
        Seen::of(&self.on_line.text)
    }

    pub fn may_be_changed_by(&self, person: &Person) -> bool {
        self.made_by == person.number || person.is_instructor()
    }
}

impl Course {
    /// The same comment on the same line is added once.
    pub fn comment(&self, submission: &Submission, typed: LineComment, act: Act) -> Result<()> {
        let comment = LineComment {
            text: checked_comment(&typed.text)?,
            ..typed
        };
        let source = self.details_of(submission)?.map(|details| details.source);
        let file = source
            .iter()
            .flatten()
            .find(|file| file.path == comment.path);
        let lines = file.map_or(0, |file| file.text.lines().count());
        if !(1..=lines).contains(&comment.line) {
            return Err(Refusal::ChangedElsewhere.into());
        }
        self.write(|db| {
            let others = comments::of_work(db, submission.work)?;
            if others.iter().any(|other| other.on_line == comment) {
                return Ok(());
            }
            if others.len() >= MOST_COMMENTS {
                return Err(Refusal::TooManyComments {
                    most: MOST_COMMENTS,
                }
                .into());
            }
            comments::add(db, submission, &comment, act.by)?;
            let deed = Deed::Commented { line: comment.line };
            log::add(db, act, Subject::submission(submission), deed)
        })
    }

    /// No `text` deletes it.
    pub fn change_comment(
        &self,
        submission: &Submission,
        number: CommentNumber,
        text: Option<&str>,
        seen: &Seen,
        act: Act,
    ) -> Result<()> {
        let text = text.map(checked_comment).transpose()?;
        let marker = self.person(act.by)?;
        self.write(|db| {
            let mut all = comments::of_work(db, submission.work)?.into_iter();
            let comment = all.find(|one| one.number == number);
            if comment.as_ref().map(|one| &one.on_line.text) == text.as_ref() {
                return Ok(());
            }
            let comment = comment.ok_or(Refusal::ChangedElsewhere)?;
            if !comment.may_be_changed_by(&marker) {
                return Err(Refusal::CommentOfAnother.into());
            }
            seen.refuse_unless_still(&comment.seen())?;
            let line = comment.on_line.line;
            let deed = match &text {
                Some(text) => {
                    comments::rewrite(db, number, text).map(|()| Deed::RewroteComment { line })
                }
                None => comments::delete(db, number).map(|()| Deed::DeletedComment { line }),
            };
            log::add(db, act, Subject::submission(submission), deed?)
        })
    }

    /// The commonest first.
    pub fn comments_to_reuse(&self, assignment: &Assignment) -> Result<Vec<String>> {
        self.read(|db| comments::texts(db, assignment.number, COMMENTS_TO_REUSE))
    }
}

fn checked_comment(typed: &str) -> Result<String, Refusal> {
    let text = escape::text(typed.trim().as_bytes());
    if text.is_empty() || text.chars().count() > LONGEST_COMMENT {
        return Err(Refusal::BadComment {
            most: LONGEST_COMMENT,
        });
    }
    Ok(text)
}
