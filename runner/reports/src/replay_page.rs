//! One or two matches as a page that needs no network.

use askama::Template;
use serde_json::{Value, json};
use sweepbox_basics::{Error, Result, Words, say, sha256_hex};
use sweepbox_engine::games::{Scene, Timeline};

#[derive(Template)]
#[template(path = "replay.html")]
struct Page<'a> {
    words: &'a Words,
    title: String,
    data: String,
    /// Only the robot has wasted moves, and a walk to make a heat map of.
    is_of_the_robot: bool,
    script: &'static str,
    /// Lets the page's one script run. It is a hash of the data, so no text in
    /// the data can hold it.
    nonce: String,
}

pub struct ReplayPage {
    html: String,
    /// A page that holds this one in a frame must allow it too.
    pub nonce: String,
}

impl ReplayPage {
    /// For a frame's `srcdoc`. The data has far more double quotes than single ones.
    pub fn in_single_quotes(&self) -> String {
        let html = self.html.replace('&', "&amp;").replace('\'', "&#39;");
        html.replace('<', "&lt;").replace('>', "&gt;")
    }
}

pub fn html(timelines: &[Timeline], words: &Words) -> Result<String> {
    Ok(page(timelines, words)?.html)
}

pub fn page(timelines: &[Timeline], words: &Words) -> Result<ReplayPage> {
    let title = match timelines {
        [left, right] => say!(
            words,
            "page-against",
            left = &left.name,
            right = &right.name
        ),
        _ => timelines[0].name.clone(),
    };
    // Without `<`, nothing that a strategy printed can end the element that holds it.
    let data = json!({"timelines": timelines, "labels": labels(words)})
        .to_string()
        .replace('<', "\\u003c");
    let page = Page {
        words,
        title,
        is_of_the_robot: matches!(timelines[0].scene, Scene::Robot(_)),
        nonce: sha256_hex(&data),
        data,
        script: include_str!("../web/replay.js"),
    };
    Ok(ReplayPage {
        html: page.render().map_err(Error::internal)?,
        nonce: page.nonce,
    })
}

/// The messages that the script shows. It fills in each `{name}` itself.
fn labels(words: &Words) -> Value {
    json!({
        "play": say!(words, "page-play"),
        "pause": say!(words, "page-pause"),
        "tied": say!(words, "lead-tied"),
        "leftLeads": say!(words, "lead-left", gap = "{gap}"),
        "rightLeads": say!(words, "lead-right", gap = "{gap}"),
        "board": say!(words, "page-board", row = "{row}", column = "{column}", pieces = "{pieces}"),
        "customBoard": say!(words, "page-custom-board", rows = "{rows}"),
        "notKept": say!(words, "viewer-board-not-kept"),
        "wasted": say!(words, "page-wasted", count = "{count}"),
        "lost": say!(words, "page-lost", overlap = "{overlap}", left = "{left}"),
        "nextMove": say!(words, "viewer-next-move", number = "{number}"),
        "ended": say!(words, "viewer-ended"),
        "fuel": say!(words, "page-fuel", used = "{used}", limit = "{limit}"),
        "native": say!(words, "viewer-native"),
        "marksDropped": say!(words, "page-marks-dropped"),
        "visits": say!(words, "page-visits", count = "{count}"),
    })
}
