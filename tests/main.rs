//! End-to-end tests of the real binary, in a folder for each area. `tests/run` installs the
//! tools that an area uses.

mod building;
mod checking;
mod downloads;
mod games;
mod grading;
mod languages;
mod lti;
mod playing;
mod project;
mod releases;
mod server;
mod stepping;
mod support;
mod viewing;
