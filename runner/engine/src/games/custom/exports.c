/* What every referee gets. */
void referee_start(char **board);
void referee_move(char **board, int move);

__attribute__((export_name("fdm_buffer_for"))) void *sweepbox_buffer_for(unsigned bytes) {
    /* 64 pointers, and 64 rows of 64 cells and a NUL. */
    static unsigned board[64 + 64 * 65 / 4];
    return bytes <= sizeof board ? board : 0;
}

#ifdef SWEEPBOX_CHECKS
char **sweepbox_guarded(char **board);
void sweepbox_unguard(char **board);

/* The referee works on a copy that has guards, and that lasts the whole match. */
static char **guarded;

__attribute__((export_name("referee_start"))) void sweepbox_start(char **board) {
    guarded = sweepbox_guarded(board);
    referee_start(guarded);
    sweepbox_unguard(board);
}

__attribute__((export_name("referee_move"))) void sweepbox_move(char **board, int move) {
    referee_move(guarded, move);
    sweepbox_unguard(board);
}
#else
__attribute__((export_name("referee_start"))) void sweepbox_start(char **board) { referee_start(board); }

__attribute__((export_name("referee_move"))) void sweepbox_move(char **board, int move) { referee_move(board, move); }
#endif
