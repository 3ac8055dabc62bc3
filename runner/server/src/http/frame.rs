//! What surrounds every page: the menu, who is signed in, and the other languages.

use super::visit::{Visit, base_of};
use crate::course::Assignment;
use std::sync::Arc;
use sweepbox_basics::{Language, Words, say};

pub struct Frame {
    pub menu: Vec<Link>,
    /// The title of the assignment whose menu that is, where the visitor has others.
    pub assignment: Option<String>,
    pub is_hidden_from_students: bool,
    pub languages: Vec<OtherLanguage>,
    /// `None` if nobody is signed in.
    pub name: Option<String>,
    pub stamp: String,
    /// What comes before the path of each page of the assignment.
    pub base: String,
    pub sees_as_staff: bool,
    /// Whether the visitor is one of the staff, who sees the site as a student does.
    pub is_in_student_view: bool,
    pub is_instructor: bool,
}

pub struct Link {
    pub path: String,
    pub label: String,
    pub is_current: bool,
}

pub struct OtherLanguage {
    pub code: Language,
    /// In that language.
    pub name: String,
}

/// The first instructor need give none.
pub fn shown_name(name: &str, words: &Words) -> String {
    if name.is_empty() {
        say!(words, "menu-instructor")
    } else {
        name.into()
    }
}

impl Frame {
    pub fn of(visit: &Visit) -> Self {
        let words = visit.words();
        let listed = visit.assignments();
        // With one assignment, its menu is the course's.
        let current = match &listed[..] {
            _ if visit.visitor.is_none() => None,
            _ if visit.is_in_assignment => Some(&visit.assignment),
            [only] => Some(only),
            _ => None,
        };
        let has_others =
            |current: &&Arc<Assignment>| listed.iter().any(|other| other.number != current.number);
        let among_others = current.filter(has_others);
        let others = Language::all()
            .into_iter()
            .filter(|code| code != words.language());
        let languages = others.map(|code| OtherLanguage {
            name: say!(Words::of(&code), "language-name"),
            code,
        });
        Self {
            menu: match current {
                Some(current) => menu_of(current, among_others.is_some(), visit),
                None => menu_of_the_course(visit),
            },
            assignment: among_others.map(|current| current.title(words)),
            is_hidden_from_students: visit.is_in_assignment
                && !visit.assignment.settings().is_shown(visit.now),
            languages: languages.collect(),
            name: visit
                .visitor
                .as_ref()
                .map(|person| shown_name(&person.name, words)),
            stamp: visit.stamp(),
            base: current.map(|current| base_of(current)).unwrap_or_default(),
            sees_as_staff: visit.sees_as_staff(),
            is_in_student_view: visit.is_staff() && !visit.sees_as_staff(),
            is_instructor: visit.is_instructor(),
        }
    }
}

/// `page` is its path without the `base`.
fn link(visit: &Visit, base: &str, page: &str, label: String) -> Link {
    // A submission's pages are of an assignment, and have no base.
    let own = visit.path.strip_prefix(base).unwrap_or(&visit.path);
    let below = own.strip_prefix(page);
    Link {
        path: format!("{base}{page}"),
        label,
        is_current: below.is_some_and(|rest| rest.is_empty() || rest.starts_with('/')),
    }
}

fn menu_of_the_course(visit: &Visit) -> Vec<Link> {
    let words = visit.words();
    let link = |page, label| link(visit, "", page, label);
    let mut menu = Vec::new();
    if visit.visitor.is_some() {
        menu.push(link("/assignments", say!(words, "menu-assignments")));
    }
    if visit.is_instructor() && visit.sees_as_staff() {
        menu.push(link("/staff", say!(words, "menu-staff")));
        menu.push(link("/platform", say!(words, "platform-title")));
        menu.push(link("/log", say!(words, "menu-log")));
    }
    menu
}

fn menu_of(assignment: &Assignment, has_others: bool, visit: &Visit) -> Vec<Link> {
    let words = visit.words();
    let base = base_of(assignment);
    let link = |page, label| link(visit, &base, page, label);
    let text = link("/assignment", say!(words, "menu-assignment"));
    let leaderboard = link("/leaderboard", say!(words, "leaderboard-title"));
    if !visit.sees_as_staff() {
        return vec![
            text,
            link("/editor", say!(words, "menu-editor")),
            link("/submissions", say!(words, "menu-submissions")),
            leaderboard,
            link("/mark", say!(words, "menu-mark")),
        ];
    }
    let first = if has_others {
        say!(words, "menu-settings")
    } else {
        say!(words, "menu-course")
    };
    let mut menu = vec![
        link("/course", first),
        link("/students", say!(words, "menu-students")),
        link("/progress", say!(words, "menu-progress")),
        link("/game", say!(words, "menu-game")),
        link("/rubric", say!(words, "report-rubric")),
    ];
    if !assignment.rules().rubric.criteria.is_empty() {
        menu.push(link("/marking", say!(words, "menu-marking")));
    }
    menu.extend([
        link("/grading", say!(words, "menu-grading")),
        leaderboard,
        text,
    ]);
    menu
}
