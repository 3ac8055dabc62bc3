//! Walks forward while it can, and then jumps. It gives up on games that could be won: teach it to go back.
//!
//! ```text
//! sweepbox leap --strategy . --trace    watch it play data.txt
//! sweepbox leap --strategy . --check    find a game that it gets wrong
//! sweepbox build . -o leap.wasm         make the file to hand in
//! sweepbox check leap.wasm              see that it will be accepted
//! ```

use sweepbox_sdk::leap::{Step, Track};

fn choose(track: &Track) -> Step {
    let here = track.position();
    let advances = |step: &Step| track.target(here, *step).is_some_and(|to| to > here);
    [Step::Forward, Step::Jump]
        .into_iter()
        .find(advances)
        .unwrap_or(Step::GiveUp)
}

sweepbox_sdk::leap_strategy!(choose);

#[test]
fn jumps_over_an_obstacle() {
    assert_eq!(choose(&Track::new(&[0, 1, 0], 2, 0)), Step::Jump);
}
