//! Gradescope names its folders by number, and says whose they are in one YAML file.

use super::claim::{Claim, Claims, is_number};
use crate::basics::text;
use crate::course::tree::Item;
use unicode_normalization::UnicodeNormalization;
use yaml_rust2::{Yaml, YamlLoader};

pub const METADATA: &str = "submission_metadata.yml";
const PREFIX: &str = "submission_";

/// `submission_123/`.
pub fn claims(items: &[Item]) -> Claims {
    let parse = |item: &Item| {
        let id = item
            .name
            .strip_prefix(PREFIX)
            .filter(|id| is_number(id) && item.is_folder())?;
        Some(Claim::new(id, &item.name, ""))
    };
    items.iter().map(parse).collect()
}

/// A submission as the metadata lists it.
pub struct Listed {
    pub id: String,
    /// Those of all its submitters.
    pub name: String,
    pub contact: String,
}

/// `None` if the metadata is missing from `items`, or damaged.
pub fn roster(items: &[Item]) -> Option<Vec<Listed>> {
    let file = items.iter().find(|item| item.name == METADATA)?;
    let text = text::decode(&file.read_start(64 << 20).ok()?, "").ok()?;
    let metadata = YamlLoader::load_from_str(&text).ok()?.pop()?;
    let listed = metadata.as_hash()?.iter().filter_map(|(folder, details)| {
        let folder = folder.as_str()?;
        let names = of_each_submitter(details, ":name");
        let contacts = [
            of_each_submitter(details, ":sid"),
            of_each_submitter(details, ":email"),
        ];
        Some(Listed {
            id: folder.strip_prefix(PREFIX)?.into(),
            name: if names.is_empty() {
                folder.into()
            } else {
                names.join(" & ")
            },
            contact: contacts.concat().join(" "),
        })
    });
    Some(listed.collect())
}

fn of_each_submitter(details: &Yaml, key: &str) -> Vec<String> {
    let submitters = details[":submitters"].as_vec().into_iter().flatten();
    let values = submitters.filter_map(|submitter| match &submitter[key] {
        Yaml::String(text) => Some(text.nfc().collect()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    });
    values.collect()
}
