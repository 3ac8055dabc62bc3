//! The course server's teams. Each member is an entry, but their work is one.

use std::collections::HashSet;

/// `items` without each one whose team has come before. Those with no team all stay.
pub fn once_a_team<'a, T>(
    items: impl IntoIterator<Item = T>,
    team_of: impl Fn(&T) -> Option<&'a str>,
) -> impl Iterator<Item = T> {
    let mut seen = HashSet::new();
    let is_first = move |item: &T| team_of(item).is_none_or(|team| seen.insert(team));
    items.into_iter().filter(is_first)
}
