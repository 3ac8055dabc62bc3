//! What a referee draws from, and what it has decided so far.

/// A match's only chance.
pub type RandomWords = Box<dyn Iterator<Item = u32> + Send>;

#[derive(Default)]
pub struct Scorecard {
    words: Option<RandomWords>,
    pub words_drawn: u64,
    /// It may fall below 0.
    pub total: i64,
    pub has_ended: bool,
}

impl Scorecard {
    pub fn new(words: RandomWords) -> Self {
        Self {
            words: Some(words),
            ..Self::default()
        }
    }

    pub(super) fn draw(&mut self) -> u32 {
        self.words_drawn += 1;
        let next = self.words.as_mut().and_then(Iterator::next);
        next.expect("a referee's stream is endless")
    }

    pub(super) fn add(&mut self, points: i32) {
        self.total = self.total.saturating_add(points.into());
    }
}
