//! A student's source, with the marker's comments under its lines.

use crate::listing;
use sweepbox_basics::{Words, escape, say};
use sweepbox_grading::{LineComment, MarkedClass, SourceFile, Standing};

pub struct Commented {
    /// Only those that have a comment.
    pub files: Vec<CommentedFile>,
    /// The comments whose file or line is not there.
    pub strays: Vec<Stray>,
}

pub struct CommentedFile {
    pub path: String,
    pub lines: Vec<Line>,
}

pub struct Line {
    pub html: String,
    pub comments: Vec<String>,
}

pub struct Stray {
    pub place: String,
    pub text: String,
}

impl Commented {
    /// `None` if there is no comment.
    pub fn of(class: &MarkedClass, standing: &Standing, words: &Words) -> Option<Self> {
        let mut unplaced = Vec::from_iter(&standing.assessed.submission.comments);
        if unplaced.is_empty() {
            return None;
        }
        let mut files = Vec::new();
        for file in class.source_of(standing) {
            files.extend(place_in(&file, &mut unplaced));
        }
        let stray = |comment: &LineComment| {
            let file = escape::name(&comment.path);
            Stray {
                place: say!(words, "feedback-comment-place", file, line = comment.line),
                text: text_of(comment),
            }
        };
        let strays = unplaced.into_iter().map(stray).collect();
        Some(Self { files, strays })
    }
}

/// Takes from `unplaced` those that are on a line of `file`. `None` if none names that file.
fn place_in(file: &SourceFile, unplaced: &mut Vec<&LineComment>) -> Option<CommentedFile> {
    if !unplaced.iter().any(|comment| comment.path == file.path) {
        return None;
    }
    let mut lines = Vec::from_iter(listing::lines(&file.text).into_iter().map(|html| Line {
        html,
        comments: Vec::new(),
    }));
    let numbers = 1..=lines.len();
    let is_here = |it: &mut &LineComment| it.path == file.path && numbers.contains(&it.line);
    for comment in unplaced.extract_if(.., is_here) {
        lines[comment.line - 1].comments.push(text_of(comment));
    }
    let path = escape::name(&file.path);
    Some(CommentedFile { path, lines })
}

fn text_of(comment: &LineComment) -> String {
    escape::lines(comment.text.as_bytes()).join("\n")
}
