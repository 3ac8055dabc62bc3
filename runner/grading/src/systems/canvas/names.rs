//! Whose file it is, by the name that a download gives it.

use super::resubmissions;
use crate::review::Hold;
use crate::systems::claim::{Claim, Claims, Version, is_number};
use crate::tree::Item;
use std::collections::{HashMap, HashSet};

/// `lopezana_LATE_123_4567_fdm-1.wasm`, `LATE_anon_Ab3dE_4567_fdm.wasm` or
/// `lopezana_123_text.html`.
pub fn claims(items: &[Item]) -> Claims {
    let readings: Vec<Vec<Claim>> = items.iter().map(readings).collect();
    let plain = readings.iter().filter(|claims| claims.len() == 1);
    let mut attachments: Vec<u64> = plain.filter_map(|claims| attachment(&claims[0])).collect();
    attachments.sort_unstable();
    let usual = attachments.get(attachments.len() / 2).copied();

    let mut claims: Claims = readings
        .into_iter()
        .map(|of_one| choose(of_one, usual))
        .collect();
    if !could_be_canvas(&claims) {
        return Vec::new();
    }
    resubmissions::join(items, &mut claims);
    claims
}

fn attachment(claim: &Claim) -> Option<u64> {
    claim.version.as_ref().map(|version| version.number)
}

/// `team_1_101_5001_fdm.wasm` has two: a group's name may end in a number, and
/// a file's may begin with one.
fn readings(item: &Item) -> Vec<Claim> {
    let parts: Vec<&str> = item.name.split('_').collect();
    let is_id = |&at: &usize| {
        let Some(next) = parts.get(at + 1) else {
            return false;
        };
        let is_anonymous = at <= 2 && parts[at - 1] == "anon";
        let precedes_upload = is_number(next) && at + 2 < parts.len();
        let precedes_typed_text = ["text.html", "link.html"].contains(next);
        (is_anonymous || is_number(parts[at])) && (precedes_upload || precedes_typed_text)
    };
    let Some(first) = (1..parts.len()).find(is_id).filter(|_| !item.is_folder()) else {
        return Vec::new();
    };
    // Only a name can end in a number, and `LATE` comes after the name.
    let has_second = is_number(parts[first]) && !is_late(parts[first - 1]) && is_id(&(first + 1));
    let places = [Some(first), has_second.then_some(first + 1)];
    places
        .into_iter()
        .flatten()
        .map(|at| with_id_at(&parts, at))
        .collect()
}

fn is_late(part: &str) -> bool {
    part == "LATE"
}

fn with_id_at(parts: &[&str], at: usize) -> Claim {
    let mut name = parts[..at].to_vec();
    name.retain(|part| !is_late(part));
    let attachment: Option<u64> = parts[at + 1].parse().ok();
    let file = match attachment {
        Some(_) => parts[at + 2..].join("_"),
        None => parts[at + 1..].join("_"),
    };
    Claim {
        late: name.len() < at,
        version: attachment.map(|number| Version {
            series: file.clone(),
            number,
        }),
        ..Claim::new(parts[at], &name.join("_"), &file)
    }
}

/// Canvas numbers all uploads in one sequence, so those of one assignment lie near
/// its `usual` one. Where that does not tell two readings apart, a person must.
fn choose(mut readings: Vec<Claim>, usual: Option<u64>) -> Option<Claim> {
    if readings.len() < 2 {
        return readings.pop();
    }
    let fits = |claim: &Claim| match (attachment(claim), usual) {
        (Some(number), Some(usual)) => number / 2 <= usual && usual / 2 <= number,
        // With nothing to compare, a short number is a group's or a file's own.
        (Some(number), None) => number >= 100 && claim.id.len() >= 3,
        (None, _) => true,
    };
    match readings.iter().map(fits).collect::<Vec<_>>()[..] {
        [true, false] => Some(readings.swap_remove(0)),
        [false, true] => readings.pop(),
        _ => {
            let other_id = readings.pop()?.id;
            let hold = Some(Hold::UnclearOwner { other_id });
            Some(Claim {
                hold,
                ..readings.pop()?
            })
        }
    }
}

/// Names made by hand can have the same shape, as `ana_2026_03_01.wasm` and
/// `lab_1_1001_fdm.wasm` do. They would then make one student of several.
fn could_be_canvas(claims: &Claims) -> bool {
    let mut names_by_id: HashMap<&str, HashSet<&str>> = HashMap::new();
    let mut files = HashSet::new();
    let mut repeats_a_file = false;
    for claim in claims.iter().flatten() {
        names_by_id
            .entry(&claim.id)
            .or_default()
            .insert(&claim.name);
        repeats_a_file |= !files.insert(&claim.file);
    }
    let shared_ids = names_by_id.values().filter(|names| names.len() > 1).count();
    2 * shared_ids <= names_by_id.len() && !(names_by_id.len() == 1 && repeats_a_file)
}
