//! Who is on a worksheet, whatever assignment it is for.

use super::notices::Who;
use super::reader::{id_in, name_in, system_of};
use sweepbox_basics::BadInput;
use sweepbox_basics::table::{self, fold};

/// `None` if `text` is no course system's worksheet.
pub fn people_in(text: &str, file: &str) -> Result<Option<Vec<Who>>, BadInput> {
    let Some(table) = table::parse(text, file, |row| system_of(row).is_some())? else {
        return Ok(None);
    };
    let (_, format) = system_of(&table.header).expect("it was found to be a header");
    let columns = (format.people)(&table.header);
    let mut people = Vec::new();
    for row in &table.rows {
        let name = name_in(row, columns);
        if !row.get(columns.id).is_empty() && !columns.maximum_row.contains(&&*fold(&name)) {
            let id =
                id_in(row, columns).map_err(|mistake| BadInput::at(file, row.line, mistake))?;
            people.push(Who { id, name });
        }
    }
    Ok(Some(people))
}
