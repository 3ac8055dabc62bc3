// Chooses a piece by where it leaves the robot: it looks two pieces ahead.
//
//     sweepbox run two_ahead.cpp
#include <algorithm>
#include <cstdlib>
#include <vector>

#include "sweepbox.h"

namespace {

struct Place {
    int row, col;

    int distance(Place other) const { return std::abs(row - other.row) + std::abs(col - other.col); }

    dir_t toward(Place other) const {
        if (other.col != col) return other.col < col ? DIR_LEFT : DIR_RIGHT;
        return other.row < row ? DIR_UP : DIR_DOWN;
    }
};

// Both pieces wait during the first walk, so it counts twice.
int cost(Place robot, const Place &first, const std::vector<Place> &pieces) {
    int onward = 2 * BOARD_SIZE;
    for (const Place &second : pieces) {
        if (&second != &first) onward = std::min(onward, first.distance(second));
    }
    return 2 * robot.distance(first) + onward;
}

} // namespace

dir_t fdm(char **board) {
    Place robot{0, 0};
    std::vector<Place> pieces;
    for (int row = 0; row < BOARD_SIZE; row++) {
        for (int col = 0; col < BOARD_SIZE; col++) {
            if (board[row][col] == CELL_ROBOT) robot = {row, col};
            if (board[row][col] == CELL_GARBAGE) pieces.push_back({row, col});
        }
    }
    const auto best = std::min_element(pieces.begin(), pieces.end(), [&](const Place &a, const Place &b) {
        return cost(robot, a, pieces) < cost(robot, b, pieces);
    });
    return robot.toward(best == pieces.end() ? Place{BOARD_SIZE / 2, BOARD_SIZE / 2} : *best);
}
