//! How a mark adds up, in words that suit both the instructor and the student.

use sweepbox_basics::{Words, say};
use sweepbox_grading::{CriterionMark, MarkedClass, Standing};

pub struct Term {
    /// With its sign, unless it is the first.
    pub amount: String,
    pub why: String,
}

/// Empty for a mark that is held or overridden.
pub fn terms(class: &MarkedClass, standing: &Standing, words: &Words) -> Vec<Term> {
    if standing.mark.is_none() || standing.override_reason.is_some() {
        return Vec::new();
    }
    let rubric = &class.rubric;
    let sum = &standing.arithmetic;
    let submission = &standing.assessed.submission;
    let mut terms = vec![Term {
        amount: words.number(rubric.round(sum.base)),
        why: if sum.base_is_given {
            say!(words, "term-base-given")
        } else if submission.absence.is_some() {
            say!(words, "term-absent")
        } else {
            say!(words, "term-score")
        },
    }];
    let signed = |amount: f64, why: String| {
        let sign = if amount < 0.0 { '−' } else { '+' };
        let amount = format!("{sign} {}", words.number(amount.abs()));
        Term { amount, why }
    };
    let unless_zero = |amount: f64, why: String| (amount != 0.0).then(|| signed(amount, why));
    if let Some(rank) = standing.rank() {
        terms.extend(unless_zero(sum.rank_bonus, say!(words, "term-rank", rank)));
    }
    if let Some(beaten) = &sum.beaten {
        let name = &beaten.built_in;
        terms.extend(unless_zero(beaten.bonus, say!(words, "term-beats", name)));
    }
    // Also at 0, so that the student sees what was missed.
    for CriterionMark { name, worth, marks } in &sum.criteria {
        let why = say!(words, "term-criterion", worth, name);
        terms.extend(marks.map(|marks| signed(marks, why)));
    }
    terms.extend(unless_zero(sum.add, say!(words, "term-add")));
    let cap = rubric.cap;
    terms.extend(unless_zero(
        -sum.above_cap(rubric),
        say!(words, "term-cap", cap),
    ));
    if let Some(days) = submission.lateness.days {
        terms.extend(unless_zero(-sum.penalty, say!(words, "term-late", days)));
    }
    terms.extend(unless_zero(
        sum.below_zero(rubric),
        say!(words, "term-floor"),
    ));
    terms
}

/// `8.1 for the score + 1 for rank 1 = 9.1`. `None` where there are no [`terms`].
pub fn line(class: &MarkedClass, standing: &Standing, words: &Words) -> Option<String> {
    let mark = words.number(standing.mark?);
    let terms = terms(class, standing, words).into_iter();
    let parts: Vec<String> = terms
        .map(|Term { amount, why }| format!("{amount} {why}"))
        .collect();
    match &parts[..] {
        [] => None,
        [only] => Some(only.clone()),
        _ => Some(format!("{} = {mark}", parts.join(" "))),
    }
}
