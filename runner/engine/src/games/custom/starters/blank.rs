//! @introduction

use sweepbox_sdk::Grid;

/// @entry
fn choose(_board: &Grid) -> i32 {
    0
}

sweepbox_sdk::grid_strategy!(choose);
