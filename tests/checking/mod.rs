//! What a student is told of their mistakes.

mod check;
mod coaching;
mod mistakes;
mod wording;
