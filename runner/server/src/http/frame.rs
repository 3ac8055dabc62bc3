//! What surrounds every page: the menu, who is signed in, and the other languages.

use super::visit::Visit;
use crate::course::Person;
use sweepbox_basics::{Language, Words, say};

pub struct Frame {
    pub menu: Vec<Link>,
    pub languages: Vec<OtherLanguage>,
    /// `None` if nobody is signed in.
    pub name: Option<String>,
    pub stamp: String,
}

pub struct Link {
    pub path: &'static str,
    pub label: String,
    pub is_current: bool,
}

pub struct OtherLanguage {
    pub code: Language,
    /// In that language.
    pub name: String,
}

pub fn name_of(person: &Person, words: &Words) -> String {
    if person.is_instructor() {
        say!(words, "menu-instructor")
    } else {
        person.name.clone()
    }
}

impl Frame {
    pub fn of(visit: &Visit) -> Self {
        let words = visit.words();
        let assignment = ("/assignment", say!(words, "menu-assignment"));
        let leaderboard = ("/leaderboard", say!(words, "leaderboard-title"));
        let pages = match &visit.visitor {
            None => Vec::new(),
            Some(person) if person.is_instructor() => vec![
                ("/course", say!(words, "menu-course")),
                ("/students", say!(words, "menu-students")),
                ("/rubric", say!(words, "report-rubric")),
                ("/grading", say!(words, "menu-grading")),
                leaderboard,
                assignment,
            ],
            Some(_) => vec![
                assignment,
                ("/editor", say!(words, "menu-editor")),
                ("/submissions", say!(words, "menu-submissions")),
                leaderboard,
                ("/mark", say!(words, "menu-mark")),
            ],
        };
        let menu = pages.into_iter().map(|(path, label)| Link {
            is_current: visit.path.starts_with(path),
            path,
            label,
        });
        let others = Language::all()
            .into_iter()
            .filter(|code| code != words.language());
        let languages = others.map(|code| OtherLanguage {
            name: say!(Words::of(&code), "language-name"),
            code,
        });
        Self {
            menu: menu.collect(),
            languages: languages.collect(),
            stamp: visit.stamp(),
            name: visit.visitor.as_ref().map(|person| name_of(person, words)),
        }
    }
}
