//! What the reports call a student, and where their feedback lies.

use sweepbox_basics::table::fold;
use sweepbox_basics::{escape, sha256_hex};
use sweepbox_grading::{MarkedClass, OutputFolder, Standing};

/// The name, and the id unless the name says it all. Safe to show.
pub fn label(standing: &Standing) -> String {
    let student = &standing.assessed.submission;
    if student.id.starts_with(&student.name) {
        escape::name(&student.id)
    } else {
        format!(
            "{} ({})",
            escape::name(&student.name),
            escape::name(&student.id)
        )
    }
}

/// It depends on the fills and on the student's own module. So a classmate who knows
/// its `owner`, and even the seed, cannot work it out. Nor does one `purpose` give away another.
fn private_code(class: &MarkedClass, standing: &Standing, owner: &str, purpose: &str) -> String {
    let student = &standing.assessed.submission;
    let module = student.module.as_deref().unwrap_or_default();
    let fill = &class.manifest.fills[0];
    sha256_hex(format!("{fill} {module} {owner}{purpose}"))[..10].into()
}

/// A team's is that of its best member, whose row the leaderboard shows.
pub fn pseudonym(class: &MarkedClass, standing: &Standing) -> String {
    let game = class.rubric.game.name();
    let code = match standing.team() {
        None => private_code(class, standing, &standing.assessed.submission.id, ""),
        Some(team) => {
            let members = class
                .standings
                .iter()
                .filter(|one| one.team() == Some(team));
            let best = members.max_by_key(|one| (one.place.is_some(), one.assessed.tally.total()));
            private_code(class, best.unwrap_or(standing), team, "/team")
        }
    };
    format!("{game}-{code}")
}

/// The first few words of `text`, fit for a file's name, each with a `-` after it.
pub fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).map(fold);
    let words = words.filter(|word| !word.is_empty());
    let dashed: String = words.map(|word| word + "-").collect();
    dashed.chars().take(40).collect()
}

/// Within the output folder.
pub fn feedback_path(class: &MarkedClass, standing: &Standing) -> String {
    let student = &standing.assessed.submission;
    format!(
        "{}/{}{}.html",
        OutputFolder::FEEDBACK,
        slug(&student.name),
        private_code(class, standing, &student.id, "/feedback")
    )
}
