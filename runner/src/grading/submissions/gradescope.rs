//! Gradescope names its folders by number, and says whose they are in one YAML file.

use super::{Class, student::Student, tree::Item};
use crate::basics::text;
use std::collections::HashSet;
use unicode_normalization::UnicodeNormalization;
use yaml_rust2::{Yaml, YamlLoader};

pub const NAME: &str = "Gradescope";
pub const METADATA: &str = "submission_metadata.yml";
pub const PREFIX: &str = "submission_";

/// Also adds those whom the metadata lists, but who have no folder among `items`.
pub fn name_students(class: &mut Class, items: &[Item]) {
    let metadata = items
        .iter()
        .find(|item| item.name == METADATA)
        .and_then(|item| {
            let text = text::decode(&item.read_start(64 << 20).ok()?, "").ok()?;
            YamlLoader::load_from_str(&text)
                .ok()?
                .pop()
                .filter(Yaml::is_hash)
        });
    let Some(metadata) = metadata else {
        return class.warnings.push(format!(
            "{METADATA} is missing or damaged, so the students have no names; export the submissions again"
        ));
    };
    let present: HashSet<&str> = class.students.iter().map(|student| &*student.id).collect();
    let listed = metadata
        .as_hash()
        .into_iter()
        .flat_map(|all| all.keys().filter_map(Yaml::as_str));
    let absent = listed.filter_map(|key| Some(Student::new(key.strip_prefix(PREFIX)?, key)));
    let absent: Vec<Student> = absent
        .filter(|student| !present.contains(&*student.id))
        .collect();
    class.students.extend(absent);

    for student in &mut class.students {
        let submitters = metadata[&*format!("{PREFIX}{}", student.id)][":submitters"].as_vec();
        let all = |key: &str| {
            let values = submitters
                .into_iter()
                .flatten()
                .filter_map(|submitter| match &submitter[key] {
                    Yaml::String(text) => Some(text.nfc().collect()),
                    Yaml::Integer(number) => Some(number.to_string()),
                    _ => None,
                });
            values.collect::<Vec<String>>()
        };
        if !all(":name").is_empty() {
            student.name = all(":name").join(" & ");
        }
        student.contact = [all(":sid"), all(":email")].concat().join(" ");
    }
}
