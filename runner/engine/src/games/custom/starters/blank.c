// @introduction
#include <stdio.h>

#include "sweepbox.h"

// @entry
int fdm(char **board) {
    (void)board;
    return 0;
}
