//! A stand-in for one Moodle assignment: it gives a download and a worksheet, and takes uploads.

use super::Desk;
use std::collections::BTreeMap;
use std::io::{Cursor, Read};

#[derive(Default)]
pub struct Participant {
    pub name: &'static str,
    pub group: &'static str,
    pub status: &'static str,
    pub grade: String,
    /// As plain text, which is how a worksheet gives it.
    pub comment: String,
}

#[derive(Default)]
pub struct Moodle {
    pub participants: BTreeMap<u32, Participant>,
    /// Each feedback page, by the number in its folder's name.
    pub pages: BTreeMap<u32, String>,
}

impl Moodle {
    pub fn enrol(&mut self, id: u32, name: &'static str, group: &'static str) {
        let participant = Participant {
            name,
            group,
            status: "No submission",
            ..Participant::default()
        };
        self.participants.insert(id, participant);
    }

    pub fn participant(&mut self, id: u32) -> &mut Participant {
        self.participants.get_mut(&id).unwrap()
    }

    pub fn hand_in(&mut self, desk: &Desk, id: u32, module: &[u8], status: &'static str) {
        let participant = self.participant(id);
        participant.status = status;
        let name = participant.name;
        desk.write(
            &format!("class/{name}_{id}_assignsubmission_file/fdm.wasm"),
            module,
        );
    }

    /// Writes `sheet.csv`.
    pub fn download_worksheet(&self, desk: &Desk) {
        let mut sheet = csv::Writer::from_writer(Vec::from("\u{feff}"));
        let header = "Identifier,Full name,Status,Group,Grade,Maximum Grade,Feedback comments";
        sheet.write_record(header.split(',')).unwrap();
        for (id, one) in &self.participants {
            let id = format!("Participant {id}");
            let row = [
                &id,
                one.name,
                one.status,
                one.group,
                &one.grade,
                "10.00",
                &one.comment,
            ];
            sheet.write_record(row).unwrap();
        }
        desk.write("sheet.csv", sheet.into_inner().unwrap());
    }

    /// Takes `upload.csv` and `feedback.zip`.
    pub fn upload(&mut self, desk: &Desk) {
        let sheet = desk.bytes("out/upload.csv");
        for row in csv::Reader::from_reader(&sheet[..]).records() {
            let row = row.unwrap();
            let participant = self.participant(row[0]["Participant ".len()..].parse().unwrap());
            if let Ok(grade) = row[4].parse::<f64>() {
                participant.grade = format!("{grade:.2}");
            }
            assert!(!row[6].contains('<'), "a comment would be read as HTML");
            let comment = row[6].replace("&lt;", "<").replace("&gt;", ">");
            participant.comment = comment.replace("&amp;", "&");
        }

        let mut zip = zip::ZipArchive::new(Cursor::new(desk.bytes("out/feedback.zip"))).unwrap();
        for index in 0..zip.len() {
            let mut file = zip.by_index(index).unwrap();
            let path = String::from_utf8(file.name_raw().into()).unwrap();
            let parts: Vec<&str> = path.split('_').collect();
            assert_eq!(parts[2..], ["assignsubmission", "file/feedback.html"]);
            let mut page = String::new();
            file.read_to_string(&mut page).unwrap();
            self.pages.insert(parts[1].parse().unwrap(), page);
        }
    }
}
