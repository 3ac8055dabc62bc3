//! The manual, the catalogues and the readers of any bytes.

mod any_bytes;
mod damaged_samples;
mod docs;
mod sources;
