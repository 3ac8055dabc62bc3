//! Games of an instructor's own.

mod authoring;
mod examples;
mod marking;
mod packing;
mod playing;
mod refereeing;
mod serving;
mod watching;
