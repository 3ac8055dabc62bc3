//! What all pages share.

use askama::filters::{Html, Safe, escape};

/// For the server's pages, which look like these.
pub const STYLE: &str = concat!(
    include_str!("../web/page.css"),
    include_str!("../web/tables.css"),
    include_str!("../web/listing.css")
);

/// Escapes a message, and sets what it has between backticks as code.
pub fn with_code(message: impl AsRef<str>) -> Safe<String> {
    let parts = message
        .as_ref()
        .split('`')
        .enumerate()
        .map(|(index, part)| {
            let Ok(text) = escape(part, Html);
            if index % 2 == 1 {
                format!("<code>{text}</code>")
            } else {
                text.to_string()
            }
        });
    Safe(parts.collect())
}
