//! How `grade` and `merge` turn results into marks and files.

use super::values::yes_or_no;
use crate::help::help;
use std::path::PathBuf;
use sweepbox_basics::Words;
use sweepbox_basics::table::CsvStyle;
use sweepbox_grading::{MarkSettings, Naming, WorksheetSettings};
use sweepbox_reports::class::{PublishSettings, Sharing};
use sweepbox_reports::rubric_file;

#[derive(clap::Args)]
pub struct MarkingFlags {
    #[arg(short, long, value_name = help!("value-folder"), help = help!("help-out-folder"))]
    out: PathBuf,
    #[arg(long, value_name = help!("value-file"), help = help!("help-adjustments"))]
    adjustments: Option<PathBuf>,
    #[arg(long, value_name = help!("value-file"), help = help!("help-worksheet"))]
    worksheet: Option<PathBuf>,
    #[arg(long, value_name = help!("value-name"), help = help!("help-column"))]
    #[arg(requires = "worksheet")]
    column: Option<String>,
    #[arg(long, requires = "worksheet", value_name = help!("value-yes-or-no"), help = help!("help-rescale"))]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "yes", value_parser = yes_or_no)]
    rescale: Option<bool>,
    #[arg(long, help = help!("help-partial"))]
    partial: bool,
    #[arg(long, help = help!("help-with-par"))]
    par: bool,
    #[arg(long, help = help!("help-semicolons"))]
    semicolons: bool,
    #[arg(long, help = help!("help-pseudonyms"))]
    pseudonyms: bool,
    #[arg(long, conflicts_with = "pseudonyms", help = help!("help-names"))]
    names: bool,
    #[arg(long, help = help!("help-share-seed"))]
    share_seed: bool,
    #[arg(long, help = help!("help-share-output"))]
    share_output: bool,
}

impl MarkingFlags {
    pub fn mark_settings(&self, jobs: usize, words: &'static Words) -> MarkSettings {
        let worksheet = |path| WorksheetSettings {
            path,
            column: self.column.clone(),
            rescale: self.rescale,
            students: None,
        };
        MarkSettings {
            out: self.out.clone(),
            adjustments: self.adjustments.clone(),
            worksheet: self.worksheet.clone().map(worksheet),
            with_par: self.par,
            may_be_partial: self.partial,
            naming: self.naming(),
            csv_style: self.csv_style(),
            default_rubric: Box::new(|game| rubric_file::default_text(game, words)),
            jobs,
        }
    }

    pub fn publish_settings<'a>(&self, jobs: usize, words: &'a Words) -> PublishSettings<'a> {
        let sharing = Sharing {
            seed: self.share_seed,
            output: self.share_output,
        };
        PublishSettings {
            words,
            sharing,
            csv_style: self.csv_style(),
            jobs,
        }
    }

    fn naming(&self) -> Option<Naming> {
        if self.pseudonyms {
            Some(Naming::Pseudonyms)
        } else {
            self.names.then_some(Naming::Names)
        }
    }

    fn csv_style(&self) -> CsvStyle {
        if self.semicolons {
            CsvStyle::Semicolons
        } else {
            CsvStyle::Commas
        }
    }
}
