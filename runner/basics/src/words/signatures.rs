//! Holds each use of a message to the English catalogue, while the crate that uses it compiles.

/// In the order of the ids.
const VALUES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/values.rs"));

pub const fn exists(id: &str) -> bool {
    values_of(id).is_some()
}

/// Whether the message `id` takes exactly these `values`.
pub const fn takes(id: &str, values: &[&str]) -> bool {
    takes_with_hint(id, id, values)
}

/// The same, of a message and of its hint together, if it has one.
pub const fn takes_with_hint(id: &str, hint_id: &str, values: &[&str]) -> bool {
    let Some(own) = values_of(id) else {
        return false;
    };
    let hint = if let Some(hint) = values_of(hint_id) {
        hint
    } else {
        own
    };
    are_among(own, values, &[]) && are_among(hint, values, &[]) && are_among(values, own, hint)
}

const fn values_of(id: &str) -> Option<&'static [&'static str]> {
    let mut rest = VALUES;
    while let (before, [(middle, values), after @ ..]) = rest.split_at(rest.len() / 2) {
        match order(id.as_bytes(), middle.as_bytes()) {
            ..0 => rest = before,
            0 => return Some(values),
            1.. => rest = after,
        }
    }
    None
}

const fn are_among(names: &[&str], first: &[&str], second: &[&str]) -> bool {
    let [name, rest @ ..] = names else {
        return true;
    };
    (has(first, name) || has(second, name)) && are_among(rest, first, second)
}

const fn has(names: &[&str], wanted: &str) -> bool {
    let [name, rest @ ..] = names else {
        return false;
    };
    order(name.as_bytes(), wanted.as_bytes()) == 0 || has(rest, wanted)
}

/// `Ord` cannot yet be used in a constant.
const fn order(left: &[u8], right: &[u8]) -> isize {
    match (left, right) {
        ([a, left @ ..], [b, right @ ..]) if *a == *b => order(left, right),
        ([a, ..], [b, ..]) => *a as isize - *b as isize,
        _ => left.len() as isize - right.len() as isize,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::catalogue::values_by_id;
    use crate::words::language::Language;

    #[test]
    fn a_wrong_id_and_a_value_too_few_or_too_many_are_noticed() {
        assert!(takes("at-line", &["message", "line", "file"]));
        assert!(!takes("at-lines", &["message", "line", "file"]));
        assert!(!takes("at-line", &["message", "line"]));
        assert!(!takes("label-hint", &["hint", "line"]));
        let with_hint = |values| takes_with_hint("refused-bad-id", "refused-bad-id.hint", values);
        assert!(with_hint(&["id", "most"]) && !with_hint(&["id"]));
    }

    #[test]
    fn a_message_of_a_smaller_catalogue_replaces_one_whole_and_takes_no_other_values() {
        for name in ["browser", "custom-game", "referee"] {
            replaces_whole_messages(name);
        }
    }

    fn replaces_whole_messages(name: &str) {
        let english = values_by_id(Language::english().catalogue(name));
        for language in Language::all() {
            let own = values_by_id(language.catalogue(name));
            assert_eq!(own, english, "in {language}");
            for (id, values) in &own {
                let replaced = values_of(id).expect(id);
                assert!(values.iter().all(|value| replaced.contains(value)), "{id}");
                let hint = format!("{id}.hint");
                assert_eq!(own.contains_key(&hint), exists(&hint), "{hint}");
            }
        }
    }

    #[test]
    fn no_message_that_a_page_can_show_names_a_flag_or_the_file_of_adjustments() {
        const ON_PAGES: &str = "adjustments archive copies doubt entry export fault feedback finding \
            hint impostor import module note only practice refused report review rules settle \
            source submission upload worksheet";
        // No page shows the first four. The last is for the author of a game, who packs it in a terminal.
        const MAY_NAME_ONE: [&str; 5] = [
            "adjustments-unknown-id.hint",
            "doubt-no-team",
            "doubt-typed-in-gradebook",
            "fault-native-crash.hint",
            "refused-game-for-students.hint",
        ];
        let is_on_pages = |id: &str| {
            let kind = id.split('-').next().unwrap();
            ON_PAGES.split(' ').any(|one| one == kind) && !MAY_NAME_ONE.contains(&id)
        };
        for language in Language::all() {
            for (id, values) in VALUES.iter().filter(|(id, _)| is_on_pages(id)) {
                let values = values.iter().map(|name| (*name, 1.into())).collect();
                let text = crate::Words::for_browser(&language).look_up(id, values);
                for unwanted in ["--", " -o ", "adjustments.csv", "accept = yes"] {
                    assert!(!text.contains(unwanted), "{id}: {text}");
                }
            }
        }
    }

    #[test]
    fn every_catalogue_has_the_english_messages_with_their_values_and_no_others() {
        assert!(Language::all().contains(&"es".parse().unwrap()));
        for language in Language::all() {
            let own = values_by_id(language.catalogue("sweepbox"));
            for ((id, values), english) in own.iter().zip(VALUES) {
                assert_eq!(
                    (&**id, &*Vec::from_iter(values.clone())),
                    *english,
                    "in {language}"
                );
            }
            assert_eq!(own.len(), VALUES.len(), "in {language}");
        }
    }
}
