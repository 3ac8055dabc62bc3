//! Holds every catalogue to the English one, and that to the code.

use crate::basics::language::{Catalogues, Language};
use crate::testing::source_files;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::collections::{BTreeMap, BTreeSet};

type Names = BTreeSet<String>;

/// What a message's text uses. A hint is listed as `id.hint`.
#[derive(Debug, Default, PartialEq)]
struct Uses {
    values: Names,
    messages: Names,
}

fn parse(text: &str) -> BTreeMap<String, Uses> {
    let resource =
        fluent_syntax::parser::parse(text).unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
    let mut catalogue = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let id = message.id.name;
        let attributes = message
            .attributes
            .into_iter()
            .map(|part| (format!("{id}.{}", part.id.name), part.value));
        for (id, pattern) in message
            .value
            .map(|value| (id.to_owned(), value))
            .into_iter()
            .chain(attributes)
        {
            let mut uses = Uses::default();
            uses.add_pattern(&pattern);
            assert!(
                catalogue.insert(id.clone(), uses).is_none(),
                "{id} is there twice"
            );
        }
    }
    catalogue
}

impl Uses {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable {
                    expression: Expression::Inline(inline),
                } => self.add(inline),
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.add(selector);
                    variants
                        .iter()
                        .for_each(|variant| self.add_pattern(&variant.value));
                }
                PatternElement::TextElement { .. } => {}
            }
        }
    }

    fn add(&mut self, expression: &InlineExpression<&str>) {
        match expression {
            InlineExpression::VariableReference { id } => self.values.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => self.messages.insert(id.name.into()),
            _ => false,
        };
    }
}

fn catalogue(language: &Language) -> BTreeMap<String, Uses> {
    let file = Catalogues::get(&format!("{language}/sweepbox.ftl")).unwrap();
    parse(str::from_utf8(&file.data).unwrap())
}

/// How `translation` departs from `english`.
fn differences(
    english: &BTreeMap<String, Uses>,
    translation: &BTreeMap<String, Uses>,
) -> Vec<String> {
    let ids: BTreeSet<&String> = english.keys().chain(translation.keys()).collect();
    let difference = |id: &String| match (english.get(id), translation.get(id)) {
        (_, None) => Some(format!("{id} is missing")),
        (None, _) => Some(format!("{id} is unused")),
        (Some(original), Some(translated)) => {
            (original != translated).then(|| format!("{id} has other values"))
        }
    };
    ids.into_iter().filter_map(difference).collect()
}

#[test]
fn every_catalogue_has_the_english_messages_and_no_others() {
    let english = catalogue(&Language::english());
    assert!(Language::all().contains(&"es".parse().unwrap()));
    for language in Language::all() {
        assert_eq!(
            differences(&english, &catalogue(&language)),
            [""; 0],
            "in {language}"
        );
    }
}

#[test]
fn a_gap_in_a_catalogue_is_noticed() {
    let english = parse("a = { $n }\n  .hint = h\nb = b\n");
    let faulty = parse("a = { $m }\nb = b\nc = c\n");
    assert_eq!(
        differences(&english, &faulty),
        ["a has other values", "a.hint is missing", "c is unused"]
    );
}

/// A use of a macro that takes a message's id.
struct Call {
    id: String,
    has_values: bool,
    has_hint_values: bool,
}

fn calls(source: &str, macro_name: &str) -> Vec<Call> {
    let is_comment = |line: &&str| line.trim_start().starts_with("//");
    let code: String = source.lines().filter(|line| !is_comment(line)).collect();
    let after_name = code
        .split(&format!("{macro_name}!("))
        .skip(1)
        .map(str::to_owned)
        .collect::<Vec<_>>();
    let calls = after_name.iter().filter_map(|rest| {
        let (before_id, rest) = rest.split_once('"')?;
        let (id, rest) = rest.split_once('"')?;
        let values = top_level_of_arguments(rest);
        let (of_message, of_hint) = values.split_once(';').unwrap_or((&values, ""));
        let names_any = |text: &str| text.contains(char::is_alphabetic);
        // A macro's own definition has `$id` where a call has a literal.
        (!before_id.contains('$')).then(|| Call {
            id: id.into(),
            has_values: names_any(of_message),
            has_hint_values: names_any(of_hint),
        })
    });
    calls.collect()
}

/// The text up to the bracket that ends a call, without what inner brackets hold.
fn top_level_of_arguments(text: &str) -> String {
    let mut depth = 0;
    let mut kept = String::new();
    for c in text.chars() {
        match c {
            '(' => depth += 1,
            ')' if depth == 0 => break,
            ')' => depth -= 1,
            _ if depth == 0 => kept.push(c),
            _ => {}
        }
    }
    kept
}

/// The compiler checks the values that a call gives, but not a call that gives none.
#[test]
fn every_message_is_used_and_gets_its_values() {
    let english = catalogue(&Language::english());
    let mut used: Names = english
        .values()
        .flat_map(|uses| uses.messages.clone())
        .collect();
    let sources = source_files("src").into_iter().chain(source_files("web"));
    for (path, source) in sources.filter(|(path, _)| !path.ends_with("catalogue_tests.rs")) {
        let mut check = |id: String, is_given_values: bool| {
            let takes_values = !english[&id].values.is_empty();
            assert_eq!(is_given_values, takes_values, "{id} in {path}");
            used.insert(id);
        };
        for call in calls(&source, "say")
            .into_iter()
            .chain(calls(&source, "help"))
        {
            check(call.id, call.has_values);
        }
        for call in calls(&source, "explain") {
            check(format!("{}.hint", call.id), call.has_hint_values);
            check(call.id, call.has_values);
        }
    }
    let unused: Vec<&String> = english.keys().filter(|id| !used.contains(*id)).collect();
    assert_eq!(unused, [""; 0]);
}
