//! A course system's files, on their way in and out.

mod every_file;
mod handed_in;
mod hostile_sizes;
mod layouts;
mod right_person;
mod sending;
mod systems;
