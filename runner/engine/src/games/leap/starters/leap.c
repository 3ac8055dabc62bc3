// @introduction
#include "sweepbox.h"

static int is_free(const char *cells, int n, int cell) { return cell >= n || cells[cell] == 0; }

// @entry
int leap_move(const char *cells, int n, int leap, int position) {
    if (is_free(cells, n, position + 1)) return LEAP_FORWARD;
    if (leap > 0 && is_free(cells, n, position + leap)) return LEAP_JUMP;
    return LEAP_GIVE_UP;
}
