//! A custom game while its author works on it: a folder of sources, which is built into a game
//! and tried for what would spoil a class.

mod builder;
mod fairness;
mod folder;
mod mistakes;
mod rehearsals;
mod vetting;

pub use builder::GameBuilder;
pub use fairness::{Measured, PRECISION};
pub use folder::GameFolder;
pub use rehearsals::try_out;
pub use vetting::{TRIAL_MATCHES, Vetting, failure_of_referee, vet};
