//! Reads a catalogue, for the build script and for the tests.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::collections::{BTreeMap, BTreeSet};

/// The names of the values that each message takes. A hint is listed as `id.hint`.
pub fn values_by_id(catalogue: &str) -> BTreeMap<String, BTreeSet<&str>> {
    let parsed = fluent_syntax::parser::parse(catalogue);
    let resource = parsed.unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
    let mut by_id = BTreeMap::new();
    let mut add = |id: String, pattern| {
        let earlier = by_id.insert(id.clone(), values_in(&pattern));
        assert!(earlier.is_none(), "{id} is there twice");
    };
    for entry in resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let id = message.id.name;
        if let Some(pattern) = message.value {
            add(id.into(), pattern);
        }
        for part in message.attributes {
            add(format!("{id}.{}", part.id.name), part.value);
        }
    }
    by_id
}

fn values_in<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
    let mut values = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                values.extend(
                    variants
                        .iter()
                        .flat_map(|variant| values_in(&variant.value)),
                );
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            values.insert(id.name);
        }
    }
    values
}
