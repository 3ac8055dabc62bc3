//! The course server: turns HTTP requests into calls on a `Course`, and those into pages.
//!
//! To add a page, write its handler in `handlers/` and its template in `web/`,
//! and give it a line in `routes.rs` and in the table of `tests/server/access.rs`.

mod body;
mod frame;
mod guard;
mod handlers;
mod listen;
mod log;
mod reply;
mod request;
mod routes;
mod site;
mod visit;

pub use listen::{ServeSettings, Server};
pub use routes::route_names;
pub use site::PublicUrl;
