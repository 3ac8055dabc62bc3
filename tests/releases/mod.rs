//! What a release stored still opens, and what it documented still works.

mod course_of_7b606d4;
mod of_1f9416f;
mod of_7b606d4;
mod same_data;
