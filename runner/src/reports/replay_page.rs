//! One or two matches as a page that needs no network.

use super::timeline::Timeline;
use crate::basics::hash::sha256_hex;
use crate::matches::Played;
use anyhow::Result;
use askama::Template;

#[derive(Template)]
#[template(path = "replay.html")]
struct Page {
    title: String,
    data: String,
    script: &'static str,
    /// Lets the page's one script run. It hangs on the data, so no text in the data can know it.
    nonce: String,
}

pub fn html(matches: &[Played]) -> Result<String> {
    let timelines: Vec<Timeline> = matches.iter().map(Timeline::of).collect();
    let title = timelines
        .iter()
        .map(|timeline| &*timeline.name)
        .collect::<Vec<_>>()
        .join(" against ");
    // Without `<`, nothing that a strategy printed can end the element that holds it.
    let data = serde_json::to_string(&timelines)?.replace('<', "\\u003c");
    Ok(Page {
        title,
        nonce: sha256_hex(&data),
        data,
        script: include_str!("../../web/replay.js"),
    }
    .render()?)
}
