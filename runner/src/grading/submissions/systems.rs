//! How each course system names the files in its download of a class.

use super::gradescope;
use super::student::Claim;
use super::tree::Item;
use crate::basics::text;
use std::collections::{HashMap, HashSet};
use unicode_normalization::UnicodeNormalization;

type Claims = Vec<Option<Claim>>;
type System = fn(&[Item]) -> Claims;

/// The system that accounts for at least half of `items`, and what it says of each.
pub fn recognize(items: &[Item]) -> Option<(&'static str, Claims)> {
    let systems: [(&str, System); 4] = [
        ("Moodle", moodle),
        ("Blackboard", blackboard),
        (gradescope::NAME, gradescope),
        ("Canvas", canvas),
    ];
    let mut tried = systems
        .into_iter()
        .map(|(name, claims)| (name, claims(items)));
    tried.find(|(_, claims)| 2 * claims.iter().flatten().count() >= items.len().max(1))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Ana López_123_assignsubmission_file`, as a folder or before `_fdm.wasm`.
fn moodle(items: &[Item]) -> Claims {
    let parse = |item: &Item| {
        let (owner, rest) = item.name.split_once("_assignsubmission_")?;
        let (name, id) = owner.rsplit_once('_').filter(|(_, id)| is_number(id))?;
        Some(Claim::new(
            id,
            name,
            rest.split_once('_').map_or("", |(_plugin, file)| file),
        ))
    };
    items.iter().map(parse).collect()
}

/// `lopezana_LATE_123_4567_fdm-1.wasm`, `LATE_anon_Ab3dE_4567_fdm.wasm` or `lopezana_123_text.html`.
fn canvas(items: &[Item]) -> Claims {
    let parse = |item: &Item| {
        let parts: Vec<&str> = item.name.split('_').collect();
        let id = (1..parts.len().saturating_sub(1)).find(|&at| {
            let anonymous = at <= 2 && parts[at - 1] == "anon";
            let upload = is_number(parts[at + 1]) && at + 2 < parts.len();
            (anonymous || is_number(parts[at]))
                && (upload || ["text.html", "link.html"].contains(&parts[at + 1]))
        })?;
        let name: Vec<&str> = parts[..id]
            .iter()
            .copied()
            .filter(|part| *part != "LATE")
            .collect();
        let attachment = parts[id + 1].parse().ok();
        let file = parts[id + 1 + usize::from(attachment.is_some())..].join("_");
        let attempt = attachment.map(|attachment| (file.clone(), attachment));
        (!item.is_folder()).then(|| Claim {
            late: name.len() < id,
            attempt,
            ..Claim::new(parts[id], &name.join("_"), &file)
        })
    };
    let mut claims: Claims = items.iter().map(parse).collect();
    if !could_be_canvas(&claims) {
        return Vec::new();
    }

    // Canvas calls a file sent again `fdm-1.wasm`. But a student's own `try-1.wasm` and `try-2.wasm` look
    // the same, so numbered files are one series only beside the first of it, or alone.
    let mut series: HashMap<(String, String), HashSet<String>> = HashMap::new();
    let key = |claim: &Claim| {
        (
            claim.id.clone(),
            unnumbered(claim.file.as_deref().unwrap_or_default()),
        )
    };
    claims.iter().flatten().for_each(|claim| {
        series
            .entry(key(claim))
            .or_default()
            .extend(claim.file.clone())
    });
    for claim in claims.iter_mut().flatten() {
        let key = key(claim);
        if let Some((name, _)) = claim
            .attempt
            .as_mut()
            .filter(|_| series[&key].len() == 1 || series[&key].contains(&key.1))
        {
            // Source files include each other by their first names.
            claim.file = claim.file.take().map(|file| {
                if key.1.ends_with(".wasm") {
                    file
                } else {
                    key.1.clone()
                }
            });
            *name = key.1;
        }
    }
    claims
}

/// Names made by hand can have the same shape, as `ana_2026_03_01.wasm` and `lab_1_1001_fdm.wasm` do, and
/// would then make one student of several.
fn could_be_canvas(claims: &Claims) -> bool {
    let (mut names, mut files) = (HashMap::<_, HashSet<_>>::new(), HashSet::new());
    for claim in claims.iter().flatten() {
        names.entry(&claim.id).or_default().insert(&claim.name);
    }
    let repeats_a_file = !claims
        .iter()
        .flatten()
        .all(|claim| files.insert(&claim.file));
    let shared_ids = names.values().filter(|names| names.len() > 1).count();
    2 * shared_ids <= names.len() && !(names.len() == 1 && repeats_a_file)
}

fn unnumbered(file: &str) -> String {
    let parts = file
        .rsplit_once('.')
        .and_then(|(stem, extension)| Some((stem.rsplit_once('-')?, extension)));
    parts
        .filter(|((_, copy), _)| is_number(copy) && copy.len() <= 2)
        .map_or(file.into(), |((stem, _), extension)| {
            format!("{stem}.{extension}")
        })
}

/// `Robot_alopez_attempt_2026-03-01-10-15-00_fdm.wasm`, and beside it a receipt that ends in `-00.txt`.
fn blackboard(items: &[Item]) -> Claims {
    fn parse(item: &Item) -> Option<(&str, u64, Option<&str>)> {
        let (owner, rest) = item
            .name
            .split_once("_attempt_")
            .or_else(|| item.name.split_once("_intento_"))?;
        let (date, rest) = rest.split_at_checked("2026-03-01-10-15-00".len())?;
        Some((
            owner,
            date.replace('-', "").parse().ok()?,
            rest.strip_prefix('_'),
        ))
    }
    // Both the assignment and a user may have `_` in their names. A receipt begins `Name: Ana López (alopez)`.
    let receipts = items.iter().filter_map(|item| {
        let (owner, ..) = parse(item).filter(|(.., file)| file.is_none())?;
        let text = text::decode(&item.read_start(4096).ok()?, "").ok()?;
        let (name, user) = text
            .lines()
            .next()?
            .split_once(':')?
            .1
            .trim()
            .strip_suffix(')')?
            .rsplit_once('(')?;
        owner.ends_with(&format!("_{user}")).then(|| {
            (
                owner,
                (user.to_owned(), name.trim().nfc().collect::<String>()),
            )
        })
    });
    let receipts: HashMap<&str, (String, String)> = receipts.collect();
    let owners: Vec<&str> = items
        .iter()
        .filter_map(parse)
        .map(|(owner, ..)| owner)
        .collect();
    let first = owners.first().copied().unwrap_or_default();
    let mut shared = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    let assignment = shared
        .find(|start| owners.iter().all(|owner| owner.starts_with(start)))
        .unwrap_or_default();
    let claims = items.iter().map(|item| {
        let (owner, date, file) = parse(item)?;
        let user = &owner[assignment.len()..];
        let (id, name) = receipts
            .get(owner)
            .map_or((user, user), |(user, name)| (user, name));
        Some(Claim {
            file: file.map(Into::into),
            attempt: Some((String::new(), date)),
            ..Claim::new(id, name, "")
        })
    });
    claims.collect()
}

/// `submission_123/`.
fn gradescope(items: &[Item]) -> Claims {
    let parse = |item: &Item| {
        let id = item
            .name
            .strip_prefix(gradescope::PREFIX)
            .filter(|id| is_number(id) && item.is_folder())?;
        Some(Claim::new(id, &item.name, ""))
    };
    items.iter().map(parse).collect()
}
