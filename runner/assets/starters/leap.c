/* Walks forward while it can, and then jumps. It gives up on games that could be won: teach it to go back.
 *
 *     sweepbox leap --strategy FILE --trace    watch it play data.txt
 *     sweepbox leap --strategy FILE --check    find a game that it gets wrong
 *     sweepbox build FILE -o leap.wasm         make the file to hand in
 *     sweepbox check leap.wasm                 see that it will be accepted
 */
#include "sweepbox.h"

static int is_free(const char *cells, int n, int cell) { return cell >= n || cells[cell] == 0; }

/* Called once a step. Globals last from step to step, and start afresh in each game. */
int leap_move(const char *cells, int n, int leap, int position) {
    if (is_free(cells, n, position + 1)) return LEAP_FORWARD;
    if (leap > 0 && is_free(cells, n, position + leap)) return LEAP_JUMP;
    return LEAP_GIVE_UP;
}
