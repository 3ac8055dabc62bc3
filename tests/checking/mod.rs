//! What a student is told of their mistakes.

mod check;
mod coaching;
mod evidence;
mod hints;
mod mistakes;
mod program;
mod wording;
