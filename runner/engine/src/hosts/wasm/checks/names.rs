//! From what the compiler calls a variable to what the student does.

use super::source_texts::SourceTexts;
use crate::hosts::wasm::stack::demangle;
use sweepbox_basics::escape;
use sweepbox_basics::text::is_in_a_word;

/// The compiler writes `xs:9` for a local and its line, `n.addr` for a parameter, and
/// `fdm.seen` or `_ZZ3fdmE4seen` for a static. `None` for what the student never named.
pub(super) fn of_variable(written: &str, sources: &SourceTexts) -> Option<String> {
    let (symbol, line) = written.split_once(':').unwrap_or((written, ""));
    let plain = demangle(symbol);
    let plain = plain.trim_end_matches(".addr");
    let is_the_compilers = plain.starts_with(['.', '_']) || plain.contains(".tmp");
    let name = plain.rsplit(['.', ':']).next()?;
    let is_a_name = name.starts_with(char::is_alphabetic) && name.chars().all(is_in_a_word);
    let declared = || {
        line.parse()
            .map_or(name, |line| sources.as_declared(name, line))
    };
    (is_a_name && !is_the_compilers).then(|| declared().into())
}

/// 5 for `'int[5][9]'`, and for `'grid' (aka 'int[5][9]')`.
pub(super) fn length_of_type(array_type: &str) -> Option<u32> {
    let (_, after) = canonical(array_type).split_once('[')?;
    after.split_once(']')?.0.parse().ok()
}

fn canonical(array_type: &str) -> &str {
    array_type.rsplit("(aka ").next().unwrap_or(array_type)
}

/// The array of `array_type` in the expression that starts at `column` of `line`, counting bytes
/// from 1. In `dist[i][j]` that is `dist[i]` if the type has one dimension.
/// `None` if it may be either of two, as in `plans[i].stops[j]`.
pub(super) fn of_array(line: &str, column: u32, array_type: &str) -> Option<String> {
    let text = line.get((column as usize).checked_sub(1)?..)?;
    let array_type = canonical(array_type);
    let links = links_of(text);
    let is_indexed = |link: &&Link| !link.index_ends.is_empty();
    let link = if holds_numbers(array_type) {
        // A number has no fields, so nothing can follow it.
        links.last().filter(is_indexed)?
    } else {
        match Vec::from_iter(links.iter().filter(is_indexed))[..] {
            [only] => only,
            _ => return None,
        }
    };

    // Further indices may then be of the elements.
    let has_indexable_elements = array_type.contains(['*', '<']) || array_type.contains("string");
    let dimensions = array_type.matches('[').count();
    let outer_indices = match has_indexable_elements {
        true => 0,
        false => link.index_ends.len().saturating_sub(dimensions),
    };
    let end = link.index_ends[..outer_indices].last();
    Some(escape::name(&text[..*end.unwrap_or(&link.name_end)]))
}

fn holds_numbers(array_type: &str) -> bool {
    const WORDS: [&str; 10] = [
        "char", "short", "int", "long", "float", "double", "bool", "_Bool", "enum", "dir_t",
    ];
    let mut words = array_type.split(|c| !is_in_a_word(c));
    !array_type.contains(['*', '<']) && words.any(|word| WORDS.contains(&word))
}

/// A variable or a field, with its indices: `plans[i].stops[j]` has two.
struct Link {
    name_end: usize,
    index_ends: Vec<usize>,
}

/// Those of the expression at the start of `text`.
fn links_of(text: &str) -> Vec<Link> {
    let mut links = Vec::new();
    let mut next = Some(text);
    while let Some(from_name) = next.filter(|rest| rest.starts_with(is_in_a_word)) {
        let mut rest = from_name.trim_start_matches(is_in_a_word);
        let name_end = text.len() - rest.len();
        let mut index_ends = Vec::new();
        while let Some(after) = after_index(rest.trim_start()) {
            rest = after;
            index_ends.push(text.len() - rest.len());
        }
        links.push(Link {
            name_end,
            index_ends,
        });
        let rest = rest.trim_start();
        let field = rest.strip_prefix('.').or_else(|| rest.strip_prefix("->"));
        next = field.map(str::trim_start);
    }
    links
}

/// What follows the `[…]` that `text` starts with.
fn after_index(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('[')?;
    let mut depth = 0;
    for (index, c) in inside.char_indices() {
        match c {
            '[' => depth += 1,
            ']' if depth == 0 => return Some(&inside[index + 1..]),
            ']' => depth -= 1,
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_array_is_named_as_its_line_has_it() {
        let line = "x = dist[a[0]] [j] + AT(k);";
        let name = |column, array_type| of_array(line, column, array_type);
        assert_eq!(name(5, "'int[15][9]'").unwrap(), "dist");
        assert_eq!(name(5, "'row' (aka 'int[9]')").unwrap(), "dist[a[0]]");
        assert_eq!(name(5, "'int *[15]'").unwrap(), "dist");
        for elsewhere in [0, 3, 22, 99] {
            assert_eq!(name(elsewhere, "'int[9]'"), None);
        }
        assert_eq!(length_of_type("'row[2]' (aka 'int[2][9]')"), Some(2));
        assert_eq!(length_of_type("'int[n]'"), None);
    }

    #[test]
    fn an_array_in_a_struct_is_never_taken_for_the_one_around_it() {
        for (line, array_type, name) in [
            ("plan.way[n++] = 0", "'dir_t[9]'", Some("plan.way")),
            ("p->stops[i].row", "'cell[9]'", Some("p->stops")),
            ("queue[head].row", "'struct cell[9]'", Some("queue")),
            ("all[i].seen[r][c]", "'char[9]'", Some("all[i].seen[r]")),
            ("all[i].stops[j]", "'cell[9]'", None),
            ("all[i].last().cost[j]", "'int[9]'", None),
        ] {
            assert_eq!(of_array(line, 1, array_type).as_deref(), name, "{line}");
        }
    }

    #[test]
    fn only_the_students_own_names_are_shown() {
        let text = super::super::SourceText {
            written: "int seen, x1;".into(),
            compiled: "\nint seen, x1;".into(),
        };
        let sources = SourceTexts([("a.c".into(), text)].into());
        assert_eq!(of_variable("x17:1", &sources).unwrap(), "x1");
        for written in [
            "seen44:1",
            "seen:9",
            "seen.addr",
            "fdm.seen",
            "_ZZ3fdmE4seen",
        ] {
            assert_eq!(of_variable(written, &sources).unwrap(), "seen");
        }
        for written in ["", ".str.2", "<string literal>", "ref.tmp7:3", "__x.addr"] {
            assert_eq!(of_variable(written, &sources), None);
        }
    }
}
