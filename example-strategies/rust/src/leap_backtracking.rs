//! The leap game, exactly: search depth first, then walk the path that was found.

use sweepbox_sdk::leap::{Step, Strategy, Track};

#[derive(Default)]
pub struct Backtracking {
    /// The step to take from each cell of the path.
    plan: Vec<Option<Step>>,
}

impl Strategy for Backtracking {
    fn choose(&mut self, track: &Track<'_>) -> Step {
        if self.plan.is_empty() {
            self.plan = search(track);
        }
        self.plan[track.position()].unwrap_or(Step::GiveUp)
    }
}

/// Notes in each cell the last step tried from it. No cell is entered twice, so the time is linear, and the
/// way back is kept on the heap, so a million cells overflow no stack.
fn search(track: &Track<'_>) -> Vec<Option<Step>> {
    let mut tried = vec![None; track.cells().len()];
    let mut path = Vec::with_capacity(tried.len());
    let mut here = 0;
    loop {
        let is_new = |to: &usize| *to != here && tried.get(*to).is_none_or(Option::is_none);
        let onward = |step| track.target(here, step).filter(is_new).map(|to| (step, to));
        match onward(Step::Forward)
            .or_else(|| onward(Step::Jump))
            .or_else(|| onward(Step::Back))
        {
            Some((step, to)) => {
                tried[here] = Some(step);
                if to >= tried.len() {
                    return tried;
                }
                path.push(here);
                here = to;
            }
            None => {
                tried[here] = Some(Step::GiveUp);
                let Some(before) = path.pop() else {
                    return tried;
                };
                here = before;
            }
        }
    }
}
