//! A build after an edit, with the pinned compiler, against the same build with the system's clang.

use crate::kit::{Bench, SWEEPBOX, race, report, state};

const CPP: &str = "#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

extern \"C\" int fdm(char **board) {
    vector<pair<int, int>> pieces;
    for (int row = 0; row < 15; row++)
        for (int col = 0; col < 15; col++)
            if (board[row][col] == 'o') pieces.push_back({row + col, row});
    sort(pieces.begin(), pieces.end());
    cout << pieces.size() << endl;
    return pieces.empty() ? 0 : pieces[0].second % 4;
}
";

pub fn run(bench: &Bench) {
    bench.run(SWEEPBOX, "setup");
    bench.copy_guest("student.c");
    std::fs::write(bench.path("student.cpp"), CPP).unwrap();
    for (source, target) in [("student.c", None), ("student.cpp", Some(2.0))] {
        let build = |compiler| {
            bench.edit(source);
            bench.run(SWEEPBOX, &format!("build {source} --compiler {compiler}"));
        };
        let [pinned, system] = race(10, [&mut || build("pinned"), &mut || build("system")]);
        let what = format!("build {source}: pinned {pinned:.2} s, over the system's {system:.2} s");
        match target {
            Some(target) => report(&what, pinned / system, "x", ..=target),
            None => state(&what, pinned / system),
        }
    }
}
