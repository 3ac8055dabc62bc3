//! The page for one student.

use super::arithmetic::{self, Term};
use super::commented::Commented;
use super::handout::Handout;
use super::html::Figures;
use super::lessons::{Lessons, Watch};
use super::remarks::{self, Note};
use super::student::pseudonym;
use crate::build_log;
use crate::html::with_code;
use askama::Template;
use sweepbox_basics::{Error, Explain, Result, Words, escape, say};
use sweepbox_engine::faults::FaultReport;
use sweepbox_engine::games::{Picture, Scoring, ToSee};
use sweepbox_grading::{MarkedClass, Setback, Standing};

#[derive(Template)]
#[template(path = "feedback.html")]
struct Feedback<'a> {
    class: &'a MarkedClass,
    words: &'a Words,
    standing: &'a Standing,
    title: String,
    scoring: Scoring,
    figures: Figures,
    terms: Vec<Term>,
    notes: Vec<Note>,
    commented: Option<Commented>,
    trouble: Option<Trouble>,
    /// `None` if it was not played.
    lessons: Option<Lessons<'a>>,
    watch: Option<Watch>,
    /// Sentences on what was played.
    facts: Vec<String>,
    /// Plays the match of the fault, or the worst, if the seed is shared.
    command: Option<String>,
}

/// Why a submission was not played, or its first fault.
struct Trouble {
    heading: String,
    report: String,
    compiler_log: Vec<String>,
    board: Option<String>,
}

pub fn html(handout: &Handout<'_>, standing: &Standing) -> Result<String> {
    let Handout { class, words, .. } = *handout;
    let assessed = &standing.assessed;
    let lessons = assessed.was_played().then_some(Lessons {
        class,
        standing,
        output: handout.output(),
        words,
    });

    let shared = handout.shared_seed().zip(lessons.as_ref());
    let command = shared.map(|(seed, lessons)| {
        let index = assessed.tally.match_to_watch();
        lessons.command(ToSee::OfSeed {
            seed,
            index,
            count: class.matches.count(),
        })
    });
    let name = escape::name(&assessed.submission.name);
    let feedback = Feedback {
        class,
        words,
        standing,
        title: say!(words, "feedback-title", name),
        scoring: class.rubric.game.scoring(),
        figures: Figures::of(class, standing, words),
        terms: arithmetic::terms(class, standing, words),
        notes: remarks::notes(class, standing, words),
        commented: Commented::of(class, standing, words),
        trouble: assessed
            .setback()
            .map(|setback| trouble(handout, &setback, standing)),
        watch: lessons.as_ref().map_or(Ok(None), Lessons::watch)?,
        lessons,
        facts: what_was_played(handout, standing),
        command,
    };
    feedback.render().map_err(Error::internal)
}

fn what_was_played(handout: &Handout<'_>, standing: &Standing) -> Vec<String> {
    let Handout { class, words, .. } = *handout;
    let assessed = &standing.assessed;
    let mut facts = Vec::new();
    if let Some(file) = assessed.submission.file.as_deref().map(escape::name) {
        facts.push(match &assessed.submission.compiler {
            Some(compiler) => say!(words, "feedback-file-built", file, compiler),
            None => say!(words, "feedback-file", file),
        });
    }
    if !assessed.was_played() {
        return facts;
    }
    facts.push(remarks::what_everyone_played(class, words));
    facts.extend(remarks::scale_means(class, words));
    facts.extend(class.par.map(|_| say!(words, "par-meaning")));
    if class.manifest.pseudonyms && standing.place.is_some() {
        let id = &assessed.submission.id;
        let known_as = handout.pseudonyms.and_then(|all| all.get(id).cloned());
        let pseudonym = known_as.unwrap_or_else(|| pseudonym(class, standing));
        facts.push(say!(words, "feedback-pseudonym", pseudonym));
    }
    let tally = &assessed.tally;
    if let Some(fuel) = tally.fuel.filter(|_| tally.moves.is_some()) {
        let limits = class.manifest.conditions.limits;
        facts.push(say!(
            words,
            "feedback-fuel",
            mean = words.fuel(fuel.total),
            limit = words.fuel(limits.fuel),
            peak = words.fuel(fuel.peak),
            move_limit = words.fuel(limits.fuel_per_move),
        ));
    }
    facts
}

fn trouble(handout: &Handout<'_>, setback: &Setback<'_>, standing: &Standing) -> Trouble {
    let words = handout.words;
    let mut trouble = Trouble {
        heading: say!(words, "feedback-not-played"),
        report: String::new(),
        compiler_log: Vec::new(),
        board: None,
    };
    match setback {
        Setback::NothingToPlay(problem) => {
            trouble.report = problem.explain(words).as_error(words);
            trouble.compiler_log = build_log::lines(&problem.log, words);
        }
        Setback::RunnerFailed(error) => {
            let explanation = error
                .explain(words)
                .with_hint(say!(words, "feedback-runner-failed"));
            trouble.report = explanation.as_error(words);
        }
        Setback::Fault(first) => {
            trouble.report =
                FaultReport::of_incident(&first.incident, handout.output()).text(words);
            trouble.board = first.incident.board.as_ref().map(Picture::to_string);
            if standing.assessed.was_played() {
                let which = remarks::one_match(handout.class, first.index, words);
                trouble.heading = say!(words, "feedback-first-fault", which);
            }
        }
    }
    trouble
}
