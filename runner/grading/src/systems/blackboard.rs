//! Blackboard.

use super::claim::{Claim, Claims, Version};
use crate::deadline::Time;
use crate::tree::Item;
use jiff::civil::DateTime;
use std::collections::HashMap;
use sweepbox_basics::text;
use unicode_normalization::UnicodeNormalization;

/// The parts of `Robot_alopez_attempt_2026-03-01-10-15-00_fdm.wasm`.
struct FileName<'a> {
    /// The assignment and the user. Either may have `_` in it.
    owner: &'a str,
    /// The digits of the date.
    date: u64,
    time: Option<Time>,
    /// `None` for a receipt, whose name ends in `-00.txt`.
    file: Option<&'a str>,
}

/// Who a receipt says that its attempt is from.
struct Receipt {
    user: String,
    name: String,
}

pub fn claims(items: &[Item]) -> Claims {
    let names: Vec<Option<FileName<'_>>> =
        items.iter().map(|item| parse_name(&item.name)).collect();
    let mut receipts = HashMap::new();
    for (item, name) in items.iter().zip(&names) {
        if let Some(FileName {
            owner, file: None, ..
        }) = name
        {
            receipts.extend(read_receipt(item, owner).map(|receipt| (*owner, receipt)));
        }
    }
    let owners: Vec<&str> = names.iter().flatten().map(|name| name.owner).collect();
    let assignment = common_start(&owners);

    let claim = |name: &FileName<'_>| {
        let user = &name.owner[assignment.len()..];
        let mut claim = match receipts.get(name.owner) {
            Some(receipt) => Claim::new(&receipt.user, &receipt.name, ""),
            None => Claim::new(user, user, ""),
        };
        claim.file = name.file.map(Into::into);
        claim.handed_in = name.time;
        claim.version = Some(Version {
            series: String::new(),
            number: name.date,
        });
        claim
    };
    names.iter().map(|name| name.as_ref().map(claim)).collect()
}

fn parse_name(name: &str) -> Option<FileName<'_>> {
    let (owner, rest) = name
        .split_once("_attempt_")
        .or_else(|| name.split_once("_intento_"))?;
    let (date, rest) = rest.split_at_checked("2026-03-01-10-15-00".len())?;
    Some(FileName {
        owner,
        date: date.replace('-', "").parse().ok()?,
        time: DateTime::strptime("%Y-%m-%d-%H-%M-%S", date)
            .ok()
            .map(Time::on_the_courses_clocks),
        file: rest.strip_prefix('_'),
    })
}

/// A receipt begins `Name: Ana López (alopez)`.
fn read_receipt(item: &Item, owner: &str) -> Option<Receipt> {
    let text = text::decode(&item.read_start(4096).ok()?, "").ok()?;
    let (_label, person) = text.lines().next()?.split_once(':')?;
    let (name, user) = person.trim().strip_suffix(')')?.rsplit_once('(')?;
    let is_the_owner = owner.ends_with(&format!("_{user}"));
    is_the_owner.then(|| Receipt {
        user: user.into(),
        name: name.trim().nfc().collect(),
    })
}

/// The longest start that all of `owners` share, and that ends in `_`.
fn common_start<'a>(owners: &[&'a str]) -> &'a str {
    let first = owners.first().copied().unwrap_or_default();
    let mut starts = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    starts
        .find(|start| owners.iter().all(|owner| owner.starts_with(start)))
        .unwrap_or_default()
}
