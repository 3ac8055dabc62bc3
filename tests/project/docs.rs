//! The manual's pages lead where they say, and their examples work.

use crate::support::{Desk, commands_of, project};
use std::fs;
use std::path::PathBuf;

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(project("docs")).unwrap();
    let paths = docs.map(|entry| entry.unwrap().path());
    let pages = paths.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    pages.chain([project("README.md")]).collect()
}

/// As GitHub makes them of the page's headings.
fn anchors_in(page: &str) -> Vec<String> {
    let headings = page.lines().filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let title = heading.trim_start_matches('#').trim().to_lowercase();
        let kept = title.replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "");
        kept.replace(' ', "-")
    };
    headings.map(anchor).collect()
}

#[test]
fn every_link_leads_to_a_page_and_a_heading() {
    let mut links = 0;
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text
            .split("](")
            .skip(1)
            .map(|rest| rest.split(')').next().unwrap());
        for target in targets.filter(|target| !target.starts_with("https:")) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let path = if file.is_empty() {
                page.clone()
            } else {
                page.with_file_name(file)
            };
            let other = fs::read_to_string(&path).unwrap_or_default();
            let has_heading = anchor.is_empty() || anchors_in(&other).contains(&anchor.into());
            assert!(path.exists() && has_heading, "{page:?} links to {target}");
            links += 1;
        }
    }
    assert!(links > 100);
}

#[test]
fn the_readme_lists_every_page() {
    let readme = fs::read_to_string(project("README.md")).unwrap();
    for page in pages().iter().filter(|page| !page.ends_with("README.md")) {
        let link = format!("(docs/{})", page.file_name().unwrap().display());
        assert!(readme.contains(&link), "{link}");
    }
}

#[test]
fn the_students_pages_have_the_same_commands_in_both_languages_and_they_work() {
    let guide = commands_of("student-guide.md");
    assert_eq!(guide, commands_of("guia-del-estudiante.md"));
    Desk::new().shell(&guide).exits(0).says(&[
        "robot.c is worse than eager",
        "Where the fuel went",
        "It will be accepted.",
    ]);

    let leap = commands_of("leap.md");
    assert_eq!(leap, commands_of("juego-del-salto.md"));
    Desk::new()
        .shell(&leap)
        .exits(1)
        .says(&["start at 0", "The answer was NO"]);
}

#[test]
fn the_guides_budget_lasts_a_whole_match() {
    for guide in ["student-guide.md", "guia-del-estudiante.md"] {
        let text = fs::read_to_string(project("docs").join(guide)).unwrap();
        let last_example = text.rsplit("```c\n").next().unwrap();
        let (budget, _) = last_example.split_once("```").unwrap();
        let desk = Desk::new();
        let source =
            format!("#include \"sweepbox.h\"\ndir_t fdm(char **board) {{\n{budget}return 1; }}");
        desk.write("robot.c", source);
        let played = desk.play("robot.c");
        assert_eq!(played["status"], "completed");
        assert!(played["fuel"]["total"].as_u64() > Some(1_500_000_000));
    }
}
