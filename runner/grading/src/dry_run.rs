//! Grading's readers, on bytes in memory and with nothing played. For the fuzzers.

use crate::adjustments::Identity;
use crate::settings::WorksheetSettings;
use crate::submissions::{Allowance, Class, wrappers};
use crate::systems::{Layout, gradescope};
use crate::tree::Item;
use crate::worksheet::{Mark, Uploads, Worksheet};
use std::path::Path;
use sweepbox_basics::BadInput;

/// Returns the errors of reading `bytes` as each system's worksheet.
pub fn fill_worksheet(bytes: &[u8]) -> Vec<BadInput> {
    let settings = WorksheetSettings {
        path: "f".into(),
        column: None,
        rescale: Some(bytes.len().is_multiple_of(2)),
        students: None,
    };
    let marks = [("1", "Ana"), ("2", "Grupo 1")].map(|(id, name)| Mark {
        of: Identity { id, name },
        mark: Some(7.5),
        is_absent: false,
    });
    let fill = |layout| {
        let worksheet = Worksheet::parse(bytes.into(), "f", &settings, layout)?;
        worksheet.listings(&marks.each_ref().map(|mark| mark.of));
        let mut uploads = Uploads::default();
        let filled = worksheet.fill(&marks, 10.0, &mut uploads);
        filled.file(|_| "a, \"b\"".into(), &mut uploads);
        Ok(())
    };
    Layout::SYSTEMS
        .map(fill)
        .into_iter()
        .filter_map(Result::err)
        .collect()
}

pub fn read_download(bytes: &[u8]) {
    let archive = Item::in_memory("a.zip", bytes.into());
    let mut allowance = Allowance::full();
    for file in allowance
        .list(std::slice::from_ref(&archive))
        .unwrap_or_default()
    {
        let _ = allowance.read(&file, 1 << 20);
    }

    let text = String::from_utf8_lossy(bytes);
    let named = text
        .lines()
        .take(50)
        .map(|name| Item::in_memory(name, bytes.into()));
    let metadata = Item::in_memory(gradescope::METADATA, bytes.into());
    gradescope::roster(std::slice::from_ref(&metadata));
    for items in [vec![archive], named.collect()] {
        let _ = items.first().map(wrappers::is_download);
        let download = wrappers::find_class(&Item::folder_of(items), &|_| true);
        let _ = download.map(|download| Class::of(download, Path::new("f"), &|_| {}));
    }
}
