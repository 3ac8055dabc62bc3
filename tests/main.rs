//! End-to-end tests of the real binary. `tests/run` installs the tools that they use.

mod built_in;
mod fills;
mod generated;
mod native;
mod ordinary;
mod rejected;
mod run;
mod sandbox;
mod support;
mod terminal;
