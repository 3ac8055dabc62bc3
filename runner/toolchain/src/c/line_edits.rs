//! Changes to one line of our copy of a file. Each is made only where the compiler
//! has pointed, and gives `None` for a line that is not plainly of its kind.

/// `line`, with `new` in place of the header `spelled` and its quotes or brackets.
pub fn with_header(line: &str, spelled: &str, new: &str) -> String {
    line.replace(&format!("\"{spelled}\""), new)
        .replace(&format!("<{spelled}>"), new)
}

/// For a statement that only declares one array of numbers, and sets it to zeros.
/// `column` lies inside it.
pub fn with_memset(line: &str, column: usize) -> Option<String> {
    const NUMBERS: [&str; 8] = [
        "bool", "char", "short", "int", "long", "unsigned", "float", "double",
    ];
    let start = line
        .get(..column)?
        .rfind([';', '{', '}'])
        .map_or(0, |at| at + 1);
    let (before, statement) = line.split_at(start);
    let (declaration, rest) = statement.split_once('=')?;
    let (values, after) = rest.split_once(';')?;
    let (type_and_name, sizes) = declaration.split_once('[')?;
    let words: Vec<&str> = type_and_name.split_whitespace().collect();
    let (name, type_words) = words.split_last()?;

    let is_of_numbers =
        !type_words.is_empty() && type_words.iter().all(|word| NUMBERS.contains(word));
    let first_value = values.trim_matches(['{', '}', ' ', '\t']);
    let is_zeroed = ["", "0", "0.0", "false"].contains(&first_value) && values.contains('{');
    (is_of_numbers && is_zeroed && !sizes.contains([',', ';'])).then(|| {
        format!("{before}{declaration}; __builtin_memset({name}, 0, sizeof {name});{after}")
    })
}

/// For a letter such as `'ñ'`, which begins at `column`. It gets the one byte that Windows saves it as.
pub fn with_latin1_letter(line: &str, column: usize) -> Option<String> {
    let (before, constant) = line.split_at_checked(column.checked_sub(1)?)?;
    let (letter, after) = constant.strip_prefix('\'')?.split_once('\'')?;
    let letter = letter.parse().ok().filter(|c: &char| c.is_alphabetic())?;
    let byte = u8::try_from(letter).ok()?;
    Some(format!("{before}'\\{byte:o}'{after}"))
}

/// For a line that begins to define `main` with no type.
pub fn with_typed_main(line: &str) -> Option<String> {
    let after_name = line.trim_start().strip_prefix("main")?;
    after_name
        .trim_start()
        .starts_with('(')
        .then(|| format!("int {line}"))
}

/// Whether an operator is part of a class.
#[derive(Clone, Copy, PartialEq)]
enum Operator {
    Member,
    Free,
}

/// For a line that declares `operator<` or `operator>`. It then promises to change nothing.
pub fn with_const_comparison(line: &str) -> Option<String> {
    let is_comparison = |at: &usize| {
        let mut rest = line[*at + "operator".len()..].split('(');
        rest.next()
            .is_some_and(|sign| ["<", ">"].contains(&sign.trim()))
    };
    let start = line
        .match_indices("operator")
        .map(|(at, _)| at)
        .find(is_comparison)?;
    let (before, rest) = line.split_at(start + line[start..].find('(')? + 1);
    let (parameters, after) = rest.split_once(')')?;
    let operator = if parameters.contains(',') {
        Operator::Free
    } else {
        Operator::Member
    };

    let as_const = |parameter: &str| {
        let lacks_it = parameter.contains('&') && !parameter.contains("const");
        if lacks_it {
            format!("const {parameter}")
        } else {
            parameter.into()
        }
    };
    let parameters: Vec<String> = parameters.split(',').map(as_const).collect();
    let lacks_it = operator == Operator::Member && !after.trim_start().starts_with("const");
    let promise = if lacks_it { " const" } else { "" };
    Some(format!("{before}{}){promise}{after}", parameters.join(",")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_letter_that_fits_a_byte_is_given_one() {
        assert_eq!(
            with_latin1_letter("c = 'ñ'; // 'ñ'", 5).unwrap(),
            r"c = '\361'; // 'ñ'"
        );
        for other in ["c = '•';", "c = '°';", "c = 'ł';", "c = 'ñu';", "c = ñ;"] {
            assert_eq!(with_latin1_letter(other, 5), None, "{other}");
        }
    }

    #[test]
    fn only_an_array_that_is_all_zeros_is_cleared_with_memset() {
        assert_eq!(
            with_memset("n++;  bool seen[n][n] = {{false}}; // a", 12).unwrap(),
            "n++;  bool seen[n][n] ; __builtin_memset(seen, 0, sizeof seen); // a"
        );
        for other in [
            "int d[n] = {-1};",
            "int d[n] = {0, 1};",
            "Cell d[n] = {};",
            "int a[n], b[n] = {0};",
            "for (int d[n] = {0}; ;)",
        ] {
            assert_eq!(with_memset(other, 5), None, "{other}");
        }
    }
}
