//! The last step of grading: from an assessed class to marks, and the files that tell them.

use super::{batch::par_total, console};
use crate::basics::{error::BadInput, escape, files, table::MAX_TABLE_BYTES, text};
use crate::grading::worksheet::{Filled, Mark, Worksheet};
use crate::grading::{
    Adjustments, Assessment, Batch, Folder, Manifest, Marks, Rubric, lookalikes, read_json,
};
use crate::reports::class::{
    ClassReport, Sharing, feedback_path, gradebook, pages, results, summary,
};
use anyhow::Result;
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct PublishArgs {
    /// The output folder. Grading into it again keeps its seed, rubric and adjustments, and plays only
    /// what is new
    #[arg(short, long, value_name = "DIR")]
    pub out: PathBuf,
    /// A private CSV of overrides, base marks and chosen files [default: the output folder's]
    #[arg(long, value_name = "FILE")]
    pub adjustments: Option<PathBuf>,
    /// Moodle's grading worksheet or Canvas's gradebook, to fill in as upload.csv
    #[arg(long, value_name = "FILE")]
    worksheet: Option<PathBuf>,
    /// The assignment's column, in a Canvas gradebook that has several
    #[arg(long, value_name = "NAME", requires = "worksheet")]
    column: Option<String>,
    /// Convert marks from the rubric's cap to the worksheet's maximum
    #[arg(long, requires = "worksheet")]
    rescale: bool,
    /// Also give scores as a share of par, which takes about a second a fill
    #[arg(long)]
    par: bool,
    /// Write CSV with semicolons and decimal commas, as spreadsheets in most of Europe expect
    #[arg(long)]
    semicolons: bool,
    /// Show pseudonyms instead of names on the leaderboard, in this run and the next ones
    #[arg(long)]
    pseudonyms: bool,
    /// Show names again, after a run with --pseudonyms
    #[arg(long, conflicts_with = "pseudonyms")]
    names: bool,
    /// Tell students the seed, and so every fill
    #[arg(long)]
    share_seed: bool,
    /// Show students what their strategy last printed before a fault, which may give a fill away
    #[arg(long)]
    share_output: bool,
}

/// The instructor's own files.
pub struct Inputs {
    pub rubric: Rubric,
    pub adjustments: Adjustments,
    worksheet: Option<Worksheet>,
    /// The name and contents of each, for the output folder to keep.
    pub files: [(&'static str, Vec<u8>); 2],
}

impl Inputs {
    /// Each comes from its flag, or else from the first of `kept_in` that has it, or else is the default.
    pub fn read(
        args: &PublishArgs,
        rubric: Option<&Path>,
        kept_in: &[&Path],
        students: &[(&str, &str)],
        layout: &str,
    ) -> Result<Self> {
        let worksheet = args
            .worksheet
            .as_deref()
            .map(|path| Worksheet::read(path, args.column.as_deref()))
            .transpose()?;
        if let Some(Worksheet { system, .. }) = worksheet
            .as_ref()
            .filter(|worksheet| worksheet.system != layout)
        {
            let error = BadInput::new(format!(
                "the worksheet is {system}'s, but the submissions are not (layout: {layout}), so their ids do not match"
            ));
            return Err(error
                .hint(format!("grade the zip as {system} delivers it"))
                .into());
        }
        let find = |flag: Option<&Path>, name| {
            flag.map(Path::to_owned).or(kept_in
                .iter()
                .map(|folder| folder.join(name))
                .find(|kept| kept.exists()))
        };
        let (rubric, rubric_bytes) = match find(rubric, Folder::RUBRIC) {
            Some(path) => Rubric::read_keeping_bytes(&path)?,
            None => (Rubric::default(), Rubric::default().to_string().into()),
        };
        let (adjustments, adjustments_bytes) =
            match find(args.adjustments.as_deref(), Folder::ADJUSTMENTS) {
                Some(path) => {
                    let (bytes, file) = (
                        files::read(&path, MAX_TABLE_BYTES, "a table")?,
                        path.display().to_string(),
                    );
                    let ids: Vec<&str> = students.iter().map(|(id, _)| *id).collect();
                    (
                        Adjustments::parse(&text::decode(&bytes, &file)?, &file, &ids, rubric.cap)?,
                        bytes,
                    )
                }
                None => (
                    Adjustments::default(),
                    gradebook::blank_adjustments(students.iter().copied(), args.semicolons)?,
                ),
            };
        Ok(Self {
            rubric,
            adjustments,
            worksheet,
            files: [
                (Folder::RUBRIC, rubric_bytes),
                (Folder::ADJUSTMENTS, adjustments_bytes),
            ],
        })
    }

    pub fn keep_in(&self, folder: &Folder) -> Result<()> {
        self.files
            .iter()
            .try_for_each(|(name, contents)| folder.keep_input(name, contents))
    }
}

const UPLOAD: &str = "upload.csv";

impl PublishArgs {
    /// A flag left out of a later run must not publish the names that an `earlier` one hid.
    pub fn pseudonyms<'a>(&self, earlier: impl IntoIterator<Item = &'a Manifest>) -> bool {
        self.pseudonyms || !self.names && earlier.into_iter().any(|manifest| manifest.pseudonyms)
    }

    fn write_upload(
        &self,
        report: &ClassReport<'_>,
        inputs: &Inputs,
        folder: &Folder,
    ) -> Result<Option<Filled>> {
        let Some(worksheet) = &inputs.worksheet else {
            // An earlier run's would hold old marks, and look current.
            return folder.retire(UPLOAD).map(|()| None);
        };
        let marks = report.marks.standings.iter().map(|standing| {
            let entry = &standing.assessed.entry;
            Mark {
                id: &entry.id,
                name: &entry.name,
                mark: standing.mark,
            }
        });
        let filled = worksheet.fill(&marks.collect::<Vec<_>>(), inputs.rubric.cap, self.rescale);
        files::write(&folder.path(UPLOAD), &filled.bytes)?;
        Ok(Some(filled))
    }

    pub fn publish(
        &self,
        assessment: &Assessment,
        inputs: &Inputs,
        mut manifest: Manifest,
        folder: &Folder,
        batch: &Batch<'_>,
    ) -> Result<()> {
        let entries = &assessment.entries;
        manifest.modules = entries
            .iter()
            .filter_map(|assessed| {
                Some((
                    assessed.entry.id.clone(),
                    assessed.entry.module.clone().ok()?,
                ))
            })
            .collect();
        let report = ClassReport {
            assessment,
            marks: Marks::of(entries, &inputs.rubric, &inputs.adjustments),
            lookalikes: lookalikes(entries, batch)?,
            par: self
                .par
                .then(|| {
                    par_total(
                        batch,
                        Some(&folder.path(concat!("par-", env!("CARGO_PKG_VERSION"), ".json"))),
                    )
                })
                .transpose()?,
            manifest: &manifest,
            rubric: &inputs.rubric,
            sharing: Sharing {
                names: !manifest.pseudonyms,
                seed: self.share_seed,
                output: self.share_output,
            },
        };
        let feedback = report.marks.standings.iter().map(|standing| {
            let path = feedback_path(standing);
            files::refresh(&folder.path(&path), pages::feedback(&report, standing)?).map(|()| path)
        });
        folder.prune(
            "handout/feedback",
            "html",
            &feedback.collect::<Result<_>>()?,
        )?;
        files::refresh(
            &folder.path("handout/leaderboard.html"),
            pages::leaderboard(&report)?,
        )?;
        files::refresh(
            &folder.path("handout/rubric.toml"),
            inputs.rubric.to_string(),
        )?;
        files::refresh(&folder.path("report.html"), pages::report(&report)?)?;
        files::write(
            &folder.path("gradebook.csv"),
            gradebook::gradebook(&report, self.semicolons)?,
        )?;
        let upload = self.write_upload(&report, inputs, folder)?;
        folder.write_manifest(&manifest)?;

        // Last of all, so that a run cut short leaves its changes for the next one to list.
        let results_path = folder.path("results.json");
        let earlier = read_json(&results_path).unwrap_or_else(|_| {
            console::warn("the last results.json cannot be read, so changed marks are not listed");
            None
        });
        files::write(&results_path, results::json(&report)?)?;
        console::results(|out| {
            summary::write(out, &report, earlier.as_ref())?;
            upload.as_ref().map_or(Ok(()), |filled| {
                summary::upload(out, filled, &folder.path(UPLOAD))
            })?;
            let [gradebook, report, handout] = ["gradebook.csv", "report.html", "handout"]
                .map(|name| escape::line(&folder.path(name).to_string_lossy()));
            writeln!(
                out,
                "\nMarks: {gradebook}\nReport: {report}\nFor students: {handout}"
            )
        })
    }
}
