/* Adds the size of a terminal, which a painter asks for. The call then fails, as it does when
 * output goes to a file. */
#pragma once
#include_next <sys/ioctl.h>

#ifndef TIOCGWINSZ
#define TIOCGWINSZ 0x5413
struct winsize {
    unsigned short ws_row, ws_col, ws_xpixel, ws_ypixel;
};
#endif
