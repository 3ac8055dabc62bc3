/* Finds the nearest piece by a breadth-first search, as a course teaches it. */
#include <string.h>

static const int down[4] = {-1, 0, 1, 0}, across[4] = {0, 1, 0, -1};

int fdm(char **board) {
    int queue[225], first_step[15][15], head = 0, tail = 0;
    memset(first_step, -1, sizeof first_step);
    for (int r = 0; r < 15; r++)
        for (int c = 0; c < 15; c++)
            if (board[r][c] == 'X') { queue[tail++] = r * 15 + c; first_step[r][c] = 4; }
    while (head < tail) {
        int row = queue[head] / 15, col = queue[head] % 15;
        head++;
        if (board[row][col] == 'o') return first_step[row][col];
        for (int way = 0; way < 4; way++) {
            int r = row + down[way], c = col + across[way];
            if (r < 0 || r >= 15 || c < 0 || c >= 15 || first_step[r][c] != -1) continue;
            first_step[r][c] = first_step[row][col] == 4 ? way : first_step[row][col];
            queue[tail++] = r * 15 + c;
        }
    }
    return 0;
}
