//! The instructor's own words on the assignment, in Markdown, and their pictures.

use super::assignment::Assignment;
use super::database::log::{self, Act, Subject};
use super::deed::Deed;
use super::folder::{AssignmentFolder, copy_all};
use super::seen::Seen;
use super::state::Course;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use std::collections::BTreeMap;
use std::path::PathBuf;
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Language, Result, escape, files, message, text};

const MAX_TEXT_BYTES: u64 = 256 << 10;
const PICTURES: [(&str, &str); 6] = [
    ("png", "image/png"),
    ("jpg", "image/jpeg"),
    ("jpeg", "image/jpeg"),
    ("gif", "image/gif"),
    ("webp", "image/webp"),
    ("svg", "image/svg+xml"),
];

/// Without its comments, which may be private.
pub struct OwnText(String);

pub struct Picture {
    pub path: PathBuf,
    pub media_type: &'static str,
}

/// `None` is the one for readers of a language that has none of its own.
fn file_for(language: Option<&Language>) -> String {
    language.map_or("assignment.md".into(), |language| {
        format!("assignment.{language}.md")
    })
}

impl Course {
    /// An empty text removes its file.
    pub fn save_text(
        &self,
        assignment: &Assignment,
        language: Option<&Language>,
        typed: &str,
        seen: &Seen,
        act: Act,
    ) -> Result<()> {
        let _alone = lock(&self.changing_assignments);
        let file = file_for(language);
        let bytes =
            files::refuse_if_larger(typed.into(), MAX_TEXT_BYTES, &file, message!("kind-source"))?;
        let text = text::decode(&bytes, &file)?;
        let before = assignment.folder.markdown(language)?.unwrap_or_default();
        if text == before {
            return Ok(());
        }
        seen.refuse_unless_still(&Seen::of(&before))?;
        let path = assignment.folder.path(&file);
        self.write(|db| {
            log::add(
                db,
                act,
                Subject::assignment(assignment.number),
                Deed::ChangedText,
            )?;
            if text.trim().is_empty() {
                return Ok(files::remove(&path)?);
            }
            Ok(files::write(&path, text)?)
        })
    }
}

impl AssignmentFolder {
    /// With its comments. `None` if there is no such file.
    pub fn markdown(&self, language: Option<&Language>) -> Result<Option<String>> {
        let path = Some(self.path(&file_for(language))).filter(|path| path.exists());
        let read = |path: PathBuf| text::read(&path, MAX_TEXT_BYTES, message!("kind-source"));
        Ok(path.map(read).transpose()?)
    }

    pub fn own_text(&self, language: &Language) -> Result<Option<OwnText>> {
        let markdown = match self.markdown(Some(language))? {
            None => self.markdown(None)?,
            own => own,
        };
        Ok(markdown.as_deref().map(OwnText::new))
    }

    /// With the pictures that they show.
    pub(super) fn copy_texts_to(&self, target: &Self) -> Result<()> {
        let languages = Language::all();
        let texts = languages.iter().map(Some).chain([None]).map(file_for);
        for name in texts.chain(self.pictures().into_keys()) {
            if self.path(&name).exists() {
                copy_all(&self.path(&name), &target.path(&name))?;
            }
        }
        Ok(())
    }

    /// By name, those in the folder that a text shows. No other file of it is for students.
    pub fn pictures(&self) -> BTreeMap<String, Picture> {
        let texts = Language::all()
            .into_iter()
            .filter_map(|language| self.own_text(&language).ok()?);
        let picture = |name: String| {
            let path = self.path(&name);
            let ending = path.extension()?.to_ascii_lowercase();
            let (_, media_type) = PICTURES.into_iter().find(|(known, _)| ending == *known)?;
            let is_inside = files::lies_in(&path, &self.path("")) && !name.starts_with("../");
            is_inside.then_some((name, Picture { path, media_type }))
        };
        texts
            .flat_map(|text| text.picture_names())
            .filter_map(picture)
            .collect()
    }
}

fn parser(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES)
}

/// `None` if `address` is not a file's.
fn name_in_folder(address: &str) -> Option<String> {
    let name = percent_decode_str(address).decode_utf8_lossy();
    (!name.contains(':') && !name.starts_with("//")).then(|| files::without_dots(&name))
}

impl OwnText {
    /// A comment that is never closed runs to the end, as it does in a browser.
    fn new(markdown: &str) -> Self {
        let events = parser(markdown).into_offset_iter();
        let code = events
            .filter(|(event, _)| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_))));
        let code = Vec::from_iter(code.map(|(_, place)| place));
        let mut shown = String::new();
        let mut from = 0;
        for (start, _) in markdown.match_indices("<!--") {
            if start >= from && !code.iter().any(|place| place.contains(&start)) {
                shown += &markdown[from..start];
                let length = markdown[start..].find("-->");
                from = length.map_or(markdown.len(), |length| start + length + "-->".len());
            }
        }
        Self(shown + &markdown[from..])
    }

    fn picture_names(&self) -> Vec<String> {
        let name = |event| match event {
            Event::Start(Tag::Image { dest_url, .. }) => name_in_folder(&dest_url),
            _ => None,
        };
        parser(&self.0).filter_map(name).collect()
    }

    /// Any HTML in it stays text. Its pictures are asked for under `pictures`. One on another
    /// host becomes a link, since a page asks nothing of other hosts.
    pub fn html(&self, pictures: &str) -> String {
        let mut open = Vec::new();
        let events = parser(&self.0).map(|event| match event {
            Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
            Event::Start(Tag::Image {
                link_type,
                dest_url,
                title,
                id,
            }) => {
                let tag = match name_in_folder(&dest_url) {
                    Some(name) => {
                        let dest_url = format!(
                            "{pictures}/{}",
                            utf8_percent_encode(&name, NON_ALPHANUMERIC)
                        )
                        .into();
                        Tag::Image {
                            link_type,
                            dest_url,
                            title,
                            id,
                        }
                    }
                    None if dest_url.starts_with("data:") => Tag::Image {
                        link_type,
                        dest_url,
                        title,
                        id,
                    },
                    None => Tag::Link {
                        link_type,
                        dest_url,
                        title,
                        id,
                    },
                };
                open.push(tag.to_end());
                Event::Start(tag)
            }
            Event::End(TagEnd::Image) => Event::End(open.pop().unwrap_or(TagEnd::Image)),
            event => event,
        });
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, events);
        html
    }
}

/// The rules that came with a custom game, to go under a heading of the page. A stranger may have
/// written them, so their HTML stays text, and only a link to the web is a link.
pub fn game_rules_html(markdown: &str) -> String {
    let text = OwnText::new(&escape::text(markdown.as_bytes()));
    let mut events = parser(&text.0).peekable();
    // The page has the game's title already.
    if let Some(Event::Start(Tag::Heading {
        level: HeadingLevel::H1,
        ..
    })) = events.peek()
    {
        events.find(|event| matches!(event, Event::End(TagEnd::Heading(_))));
    }
    let mut is_in_a_link = false;
    let events = events.filter_map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => None,
        Event::Start(Tag::Link { ref dest_url, .. }) => {
            is_in_a_link = ["https://", "http://"]
                .iter()
                .any(|start| dest_url.starts_with(start));
            is_in_a_link.then_some(event)
        }
        Event::End(TagEnd::Link) => is_in_a_link.then_some(event),
        Event::Start(Tag::Heading { .. }) => Some(Event::Html("<h3>".into())),
        Event::End(TagEnd::Heading(_)) => Some(Event::Html("</h3>".into())),
        event => Some(event),
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_is_hidden_wherever_it_stands_but_in_code() {
        for (markdown, expected) in [
            ("a <!-- x --> b", "<p>a  b</p>"),
            ("<!-- x\n\n![x](x.png) -->\n*a*", "<p><em>a</em></p>"),
            ("a <!-- x\n\n# x `x`\n--> b", "<p>a  b</p>"),
            ("a\n<!-- x", "<p>a</p>"),
            ("`<!--` a <!-- <!-- x -->", "<p><code>&lt;!--</code> a</p>"),
        ] {
            assert_eq!(OwnText::new(markdown).html("").trim(), expected);
        }
    }
}
