//! The names of the folders in a download, and in a zip of feedback files.

use crate::review::Hold;
use crate::systems::claim::{Claim, Claims, is_number};
use crate::tree::Item;

/// `Ana López_123_assignsubmission_file`, as a folder or before `_fdm.wasm`.
pub fn claims(items: &[Item]) -> Claims {
    let parse = |item: &Item| {
        let (owner, rest) = item.name.split_once("_assignsubmission_")?;
        let file = rest.split_once('_').map_or("", |(_plugin, file)| file);
        match owner.rsplit_once('_') {
            Some((name, id)) => is_number(id).then(|| Claim::new(id, name, file)),
            // Students with no team share one submission, under a name with no id.
            None => Some(Claim {
                hold: Some(Hold::NoTeam {
                    members: Vec::new(),
                }),
                ..Claim::new(owner, owner, file)
            }),
        }
    };
    items.iter().map(parse).collect()
}

/// The folder of a zip from which Moodle gives feedback files to that student or team.
/// It goes by the number alone, so an entry that it did not name itself gets none.
pub fn feedback_folder(id: &str, name: &str) -> Option<String> {
    let name = name.replace(|c: char| c.is_control() || "_/\\".contains(c), " ");
    (is_number(id) && name != id).then(|| format!("{name}_{id}_assignsubmission_file"))
}

/// What a download calls a team. Moodle escapes the name for a page, and then
/// drops what a file's name cannot hold: `A & B` becomes `A amp; B`.
pub fn name_in_download(group: &str) -> String {
    let escaped = group
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    let is_unfit = |c: char| c.is_control() || "&<>\"`|':\\/".contains(c);
    escaped.replace('_', " ").replace(is_unfit, "")
}
