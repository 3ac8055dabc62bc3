//! @introduction

use sweepbox_sdk::leap::{Step, Track};

/// @entry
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
