//! English and Spanish.

mod choice;
mod spanish;
