//! End-to-end tests of the real binary. `tests/run` installs the tools that they use.

mod build;
mod built_in;
mod check;
mod compare;
mod fills;
mod generated;
mod grade;
mod grade_source;
mod layouts;
mod leap;
mod native;
mod ordinary;
mod par;
mod regrade;
mod rejected;
mod released;
mod replay;
mod run;
mod sandbox;
mod shards;
mod starters;
mod support;
mod systems;
mod terminal;
