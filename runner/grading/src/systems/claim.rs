//! What the name of a file or folder says about its owner.

use crate::deadline::Time;
use crate::review::Hold;

/// One for each item of a download. It is `None` if the system did not name that item.
pub type Claims = Vec<Option<Claim>>;

pub struct Claim {
    pub id: String,
    pub name: String,
    pub late: bool,
    /// This and the next, if the download itself tells.
    pub days_late: Option<u32>,
    pub handed_in: Option<Time>,
    /// The student's own name for the file. It is empty for a folder that stands
    /// for the student, and `None` for a receipt of the system's.
    pub file: Option<String>,
    pub version: Option<Version>,
    pub hold: Option<Hold>,
}

/// Of the files in one series, only those with one number count: the highest,
/// unless the instructor chooses another.
pub struct Version {
    pub series: String,
    pub number: u64,
}

impl Claim {
    pub fn new(id: &str, name: &str, file: &str) -> Self {
        Self {
            id: id.into(),
            name: name.into(),
            late: false,
            days_late: None,
            handed_in: None,
            file: Some(file.into()),
            version: None,
            hold: None,
        }
    }
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
