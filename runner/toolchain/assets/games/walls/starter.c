#include <stdlib.h>

#include "sweepbox.h"

int fdm(char **board) {
    (void)board;
    return rand() % 4;
}
