//! Reads a list of students: typed lines, a table with `id` and `name`, or a worksheet.

use super::database::people::Newcomer;
use super::refusal::Refusal;
use std::collections::HashSet;
use sweepbox_basics::BadInput;
use sweepbox_basics::table::{self, Row};
use sweepbox_grading::worksheet::people_in;

const NAME: [&str; 4] = ["name", "nombre", "fullname", "nombrecompleto"];

struct Listed {
    /// `None` in a worksheet.
    line: Option<usize>,
    id: String,
    name: String,
}

/// `text` is decoded.
pub fn parse(text: &str, file: &str) -> Result<Vec<Newcomer>, BadInput> {
    let mut seen = HashSet::new();
    let mut newcomers = Vec::new();
    for Listed { line, id, name } in listed(text, file)? {
        let placed = |refusal: Refusal| match line {
            Some(line) => BadInput::at(file, line, refusal),
            None => refusal.into(),
        };
        // Under blind marking a worksheet has no names.
        let name = if name.trim().is_empty() { &id } else { &name };
        let newcomer = Newcomer::new(&id, name).map_err(placed)?;
        if !seen.insert(newcomer.id.to_lowercase()) {
            return Err(placed(Refusal::RepeatedId { id: newcomer.id }));
        }
        newcomers.push(newcomer);
    }
    if newcomers.is_empty() {
        return Err(Refusal::NoStudents.into());
    }
    Ok(newcomers)
}

fn listed(text: &str, file: &str) -> Result<Vec<Listed>, BadInput> {
    if let Some(people) = people_in(text, file)? {
        let listed = people.into_iter().map(|who| Listed {
            line: None,
            id: who.id,
            name: who.name,
        });
        return Ok(listed.collect());
    }
    let is_header = |row: &Row| row.column(&["id"]).is_some();
    if let Some(table) = table::parse(text, file, is_header)? {
        let listed = table.rows.iter().map(|row| Listed {
            line: Some(row.line),
            id: row.get(table.header.column(&["id"])).into(),
            name: row.get(table.header.column(&NAME)).into(),
        });
        return Ok(listed.collect());
    }
    // With no header there are two columns, so a name may hold a comma.
    let is_padding = |c: char| c.is_whitespace() || ",;\"".contains(c);
    let lines = (1..).zip(text.lines());
    let lines = lines.filter(|(_, line)| !line.trim_matches(is_padding).is_empty());
    let listed = lines.map(|(number, line)| {
        let (id, name) = line.split_once([',', ';', '\t']).unwrap_or((line, ""));
        Listed {
            line: Some(number),
            id: id.trim_matches(is_padding).into(),
            name: name.trim_matches(is_padding).into(),
        }
    });
    Ok(listed.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_a_list_gives_the_same_students() {
        for text in [
            "7, López, Ana\n\n8\tBo\n;;\n",
            "\"7\";\"López, Ana\";\n8;Bo;",
            "Week 3\nEmail;Nombre;ID\na@b;López, Ana;7\n;Bo;8",
            "Identifier,Full name,Grade\nParticipant 7,\"López, Ana\",\nParticipant 8,Bo,",
            "Student,ID,A (1),B (2)\nPoints Possible,,1,1\n\"López, Ana\",7,,\nBo,8,,",
        ] {
            let students = parse(text, "f").unwrap();
            let pairs: Vec<_> = students.iter().map(|one| (&*one.id, &*one.name)).collect();
            assert_eq!(pairs, [("7", "López, Ana"), ("8", "Bo")], "{text}");
        }
    }

    #[test]
    fn a_slip_is_an_error_with_its_line() {
        for (text, expected) in [
            ("7,Ana\nBo Ruiz,8", "line 2: `Bo Ruiz` cannot be an id"),
            ("../x,Ana", "line 1: `../x` cannot be an id"),
            ("a,Ana\nA,Bo", "line 2: the id `A` is in the list twice"),
            ("id,name\n", "no student"),
        ] {
            let error = parse(text, "f").err().unwrap().to_string();
            assert!(error.contains(expected), "{error}");
        }
    }
}
