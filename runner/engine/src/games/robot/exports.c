/* What every robot gets, and every player of a custom game. A strategy's own definitions win over these. */
#ifdef __wasm__
__attribute__((weak, export_name("fdm_buffer"))) void *fdm_buffer(void) {
    static unsigned board[75];
    return board;
}

/* For a custom game's board: up to 64 pointers, and 64 rows of 64 cells and a NUL. */
__attribute__((weak, export_name("fdm_buffer_for"))) void *fdm_buffer_for(unsigned bytes) {
    static unsigned board[64 + 64 * 65 / 4];
    return bytes <= sizeof board ? board : 0;
}

#ifdef SWEEPBOX_CHECKS
int fdm(char **board);
char **sweepbox_guarded(char **board);
__attribute__((weak, export_name("fdm"))) int sweepbox_checked_fdm(char **board) { return fdm(sweepbox_guarded(board)); }
#endif
#endif

#ifdef SWEEPBOX_MANGLED
SWEEPBOX_RESULT SWEEPBOX_MANGLED(char **board);
int fdm(char **board) { return SWEEPBOX_MANGLED(board); }
#endif
