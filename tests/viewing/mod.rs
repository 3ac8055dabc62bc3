//! What is watched in a terminal or in a browser.

mod marks;
mod replay;
mod report_page;
mod terminal;
