//! Gradescope names its folders by number, and says whose they are in one YAML file.

use super::claim::{Claim, Claims, is_number};
use crate::deadline::Time;
use crate::tree::Item;
use std::collections::{BTreeMap, HashMap};
use sweepbox_basics::{escape, text};
use unicode_normalization::UnicodeNormalization;
use yaml_rust2::parser::{Event, Parser};

pub const METADATA: &str = "submission_metadata.yml";
const PREFIX: &str = "submission_";
/// The metadata is taken to be damaged past these.
const MAX_DEPTH: usize = 32;
const MAX_SUBMISSIONS: usize = 20_000;
/// For all the names, or all the contacts, of one submission.
const MAX_VALUES: usize = 60;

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
    pub handed_in: Option<Time>,
}

/// `None` if the metadata is missing from `items`, or damaged.
pub fn roster(items: &[Item]) -> Option<Vec<Listed>> {
    let file = items.iter().find(|item| item.name == METADATA)?;
    let text = text::decode(&file.read_start(64 << 20).ok()?, "").ok()?;
    let listed = submitters(&text)?
        .into_iter()
        .filter_map(|(folder, of_folder)| {
            let Submitters {
                names,
                numbers,
                emails,
                created,
            } = of_folder;
            Some(Listed {
                id: folder.strip_prefix(PREFIX)?.into(),
                name: if names.is_empty() {
                    folder
                } else {
                    names.join(" & ")
                },
                contact: [numbers, emails].concat().join(" "),
                handed_in: created,
            })
        });
    Some(listed.collect())
}

#[derive(Default)]
struct Submitters {
    names: Vec<String>,
    numbers: Vec<String>,
    emails: Vec<String>,
    created: Option<Time>,
}

/// Such as `2027-03-01 22:52:07.938335000 Z`, or with `-08:00` at its end.
fn time_in(text: &str) -> Option<Time> {
    let (time, offset) = text
        .rsplit_once(' ')
        .filter(|(time, _)| time.contains(' '))
        .unwrap_or((text, ""));
    let moment = format!("{time}{offset}").replace("UTC", "Z").parse();
    moment.ok().map(Time::of_moment)
}

/// A list or a mapping that is being read.
enum Open {
    List,
    /// With the key whose value comes next, once that is read.
    Mapping(Option<String>),
}

/// By each folder's name. This follows the parser's events and builds no tree,
/// which aliases or deep nesting could make any size.
fn submitters(yaml: &str) -> Option<BTreeMap<String, Submitters>> {
    let mut parser = Parser::new_from_str(yaml);
    let mut found = BTreeMap::new();
    let mut open = Vec::new();
    let mut anchored = HashMap::new();
    while open.len() <= MAX_DEPTH && found.len() <= MAX_SUBMISSIONS {
        let text = match parser.next_token().ok()?.0 {
            Event::StreamEnd => return (!found.is_empty()).then_some(found),
            Event::SequenceStart(..) => {
                open.push(Open::List);
                continue;
            }
            Event::MappingStart(..) => {
                open.push(Open::Mapping(None));
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                open.pop();
                String::new()
            }
            Event::Scalar(text, _, anchor, _) => {
                let text = escape::shorten(&text.nfc().collect::<String>(), 200);
                if anchor != 0 {
                    anchored.insert(anchor, text.clone());
                }
                text
            }
            Event::Alias(anchor) => anchored.get(&anchor).cloned().unwrap_or_default(),
            _ => continue,
        };
        note(&open, &text, &mut found);
        if let Some(Open::Mapping(key)) = open.last_mut() {
            *key = key.is_none().then_some(text);
        }
    }
    None
}

/// Keeps `value` if the `open` lists and mappings lead to something that is wanted.
fn note(open: &[Open], value: &str, found: &mut BTreeMap<String, Submitters>) {
    use Open::{List, Mapping};
    let [Mapping(Some(folder)), inside @ ..] = open else {
        return;
    };
    if !folder.starts_with(PREFIX) {
        return;
    }
    let submitters = found.entry(folder.clone()).or_default();
    // The earlier attempts under `:history` have times of their own.
    if matches!(inside, [Mapping(Some(key))] if key == ":created_at") {
        submitters.created = time_in(value);
    }
    let [Mapping(Some(part)), List, Mapping(Some(key))] = inside else {
        return;
    };
    let values = match (&**part, &**key) {
        (":submitters", ":name") => &mut submitters.names,
        (":submitters", ":sid") => &mut submitters.numbers,
        (":submitters", ":email") => &mut submitters.emails,
        _ => return,
    };
    if !["", "~", "null"].contains(&value) && values.len() < MAX_VALUES {
        values.push(value.into());
    }
}
