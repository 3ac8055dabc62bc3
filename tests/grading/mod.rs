//! From a class to its marks and pages. The rules of marking are also tested in memory, in
//! the crate `sweepbox-grading`.

mod copies;
mod costly;
mod doubtful_marks;
mod feedback;
mod from_source;
mod grade;
mod holds;
mod leap_class;
mod library;
mod regrade;
mod second_run;
mod server_class;
mod shards;
mod whole_term;
