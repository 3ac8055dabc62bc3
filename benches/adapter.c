/* Hands the board to `fdm` as Extism does, or over a pipe. */
int fdm(char **board);

static union {
    char cells[15][16];
    unsigned long long words[30];
} board;

static unsigned char answer(void) {
    char *rows[15];
    for (int row = 0; row < 15; row++) rows[row] = board.cells[row];
    return (unsigned char)fdm(rows);
}

#ifdef __wasm__
#define EXTISM(name) __attribute__((import_module("extism:host/env"), import_name(name)))
EXTISM("input_load_u64") unsigned long long input_word(unsigned long long offset);
EXTISM("alloc") unsigned long long allocate(unsigned long long length);
EXTISM("store_u8") void store_byte(unsigned long long address, int byte);
EXTISM("output_set") void set_output(unsigned long long address, unsigned long long length);

__attribute__((export_name("move"))) int move(void) {
    for (unsigned word = 0; word < 30; word++) board.words[word] = input_word(8 * word);
    unsigned long long output = allocate(1);
    store_byte(output, answer());
    set_output(output, 1);
    return 0;
}
#else
#include <unistd.h>

int main(void) {
    while (read(0, &board, sizeof board) == sizeof board) {
        unsigned char direction = answer();
        if (write(1, &direction, 1) != 1) return 1;
    }
    return 0;
}
#endif
