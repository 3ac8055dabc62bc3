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

/// The array of `array_type` whose name starts at `column` of `line`, counting bytes
/// from 1. In `dist[i][j]` that is `dist[i]` if the type has one dimension.
pub(super) fn of_array(line: &str, column: u32, array_type: &str) -> Option<String> {
    let text = line.get((column as usize).checked_sub(1)?..)?;
    let name_length = text
        .find(|c| !is_in_a_word(c))
        .filter(|&length| length > 0)?;

    // Where the name ends, and then each `[…]` after it.
    let mut ends = vec![name_length];
    let mut depth = 0;
    for (index, c) in text
        .char_indices()
        .skip_while(|(index, _)| *index < name_length)
    {
        match c {
            '[' => depth += 1,
            ']' if depth > 0 => {
                depth -= 1;
                ends.extend((depth == 0).then_some(index + 1));
            }
            _ if depth == 0 && c != ' ' => break,
            _ => {}
        }
    }
    let indices = ends.len() - 1;
    if indices == 0 {
        return None;
    }
    let array_type = canonical(array_type);
    // Further indices may then be of the elements.
    let has_indexable_elements = array_type.contains(['*', '<']) || array_type.contains("string");
    let outer_indices = match has_indexable_elements {
        true => 0,
        false => indices.saturating_sub(array_type.matches('[').count()),
    };
    Some(escape::name(&text[..ends[outer_indices]]))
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
