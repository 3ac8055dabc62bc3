/* Guards global and local variables, and finds their names. */
#include "checks.h"

#include <string.h>

/* As the compiler describes one. A guard follows each. */
struct global {
    uintptr_t start;
    size_t size;
    size_t size_with_guard;
    const char *name;
    uintptr_t unused[4];
};

struct globals_of_file {
    const struct global *first;
    size_t count;
};

enum { MAX_FILES = 512 };
static struct globals_of_file files[MAX_FILES];
static size_t file_count;

void __asan_register_globals(const struct global *first, size_t count) {
    if (file_count < MAX_FILES) files[file_count++] = (struct globals_of_file){first, count};
    for (const struct global *global = first; global < first + count; global++) {
        if (global->start + global->size_with_guard > COVERED) continue;
        size_t whole = global->size - global->size % GRANULE;
        forbid(global->start + whole, global->size_with_guard - whole, AFTER_GLOBAL);
        allow(global->start + whole, global->size - whole);
    }
}

void __asan_unregister_globals(const struct global *first, size_t count) {}
void __asan_before_dynamic_init(const char *file) {}
void __asan_after_dynamic_init(void) {}

/* Each call asks for a frame for its locals. The frames of one size are used in turn, so a
 * pointer into an ended one is noticed for a while. With none free, the call uses the stack. */
enum { FRAMES_OF_A_SIZE = 32, SMALLEST_FRAME = 64, FRAME_SIZES = 11 };
static _Alignas(64) char frames[(FRAMES_OF_A_SIZE * SMALLEST_FRAME) << FRAME_SIZES];
static uint8_t is_in_use[FRAME_SIZES][FRAMES_OF_A_SIZE];
static uint8_t frames_asked_for[FRAME_SIZES];

int __asan_option_detect_stack_use_after_return = 1;

/* The compiler's own code ends a small frame, through this pointer at its end. */
static uint8_t **flag_of(char *frame, int order) {
    return (uint8_t **)(frame + (SMALLEST_FRAME << order)) - 1;
}

/* Where the caller is about to put a frame of `size` bytes, which it aligns. */
__attribute__((always_inline)) static void unset_the_stack(size_t size) {
    enum { ALIGNMENT = 32 };
    uintptr_t top = (uintptr_t)__builtin_frame_address(0);
    size += ALIGNMENT;
    if (top > SHADOW_END + size) make_unset((void *)(top - size), size);
}

__attribute__((noinline)) static char *begin_frame(int order, size_t size) {
    size_t turn = frames_asked_for[order]++ % FRAMES_OF_A_SIZE;
    if (is_in_use[order][turn]) {
        unset_the_stack(size);
        return NULL;
    }
    is_in_use[order][turn] = 1;
    char *frame = frames + (FRAMES_OF_A_SIZE + turn) * (SMALLEST_FRAME << order);
    if (is_following_a_read()) forget_copies((uintptr_t)frame, size);
    make_unset(frame, size);
    allow((uintptr_t)frame, size);
    *flag_of(frame, order) = &is_in_use[order][turn];
    return frame;
}

__attribute__((noinline)) static void end_frame(char *frame, int order, size_t size) {
    **flag_of(frame, order) = 0;
    forbid((uintptr_t)frame, size, ENDED_FRAME);
}

#define FRAMES_OF(order)                                                                           \
    char *__asan_stack_malloc_##order(size_t size) { return begin_frame(order, size); }            \
    void __asan_stack_free_##order(char *frame, size_t size) { end_frame(frame, order, size); }

FRAMES_OF(0) FRAMES_OF(1) FRAMES_OF(2) FRAMES_OF(3) FRAMES_OF(4) FRAMES_OF(5)
FRAMES_OF(6) FRAMES_OF(7) FRAMES_OF(8) FRAMES_OF(9) FRAMES_OF(10)

#define SETTER_OF(mark)                                                                            \
    void __asan_set_shadow_##mark(uint8_t *shadow, size_t size) { memset(shadow, 0x##mark, size); }

SETTER_OF(00) SETTER_OF(f1) SETTER_OF(f2) SETTER_OF(f3) SETTER_OF(f5) SETTER_OF(f8)

/* An array of variable size. The compiler leaves this much room before it, and after its end
 * rounded up to as much. */
enum { VARIABLE_ARRAY_GUARD = 32 };

void __asan_alloca_poison(uintptr_t start, size_t size) {
    if (start < SHADOW_END || start >= COVERED || size > COVERED - start) stop(STACK_OVERFLOW);
    size_t padding = -size % VARIABLE_ARRAY_GUARD;
    forbid(start - VARIABLE_ARRAY_GUARD, VARIABLE_ARRAY_GUARD, BEFORE_VARIABLE_ARRAY);
    forbid(start, size + padding + VARIABLE_ARRAY_GUARD, AFTER_VARIABLE_ARRAY);
    allow(start, size);
    make_unset((void *)start, size);
}

void __asan_allocas_unpoison(uintptr_t top, uintptr_t bottom) {
    if (top && top < bottom) memset(shadow_of(top), 0, (bottom - top) / GRANULE);
}

/* Of the variables that it is shown, keeps the nearest to an address in the report. */
struct search {
    uintptr_t address;
    size_t distance;
};

RARE static void consider(struct search *search, struct global variable, size_t name_length) {
    uintptr_t address = search->address;
    size_t distance = 0;
    if (address < variable.start) distance = variable.start - address;
    if (address >= variable.start + variable.size) distance = address - variable.start - variable.size;
    if (distance >= search->distance) return;
    search->distance = distance;
    describe(VARIABLE, variable.start, variable.size, address);
    report->name = variable.name;
    report->name_length = name_length;
}

/* Reads a number, and the space after it. */
RARE static size_t take_number(const char **text) {
    size_t number = 0;
    while (**text >= '0' && **text <= '9') number = number * 10 + (size_t)(*(*text)++ - '0');
    if (**text == ' ') (*text)++;
    return number;
}

/* A frame starts with a magic number, and then points to a text such as
 * "2 32 20 4 xs:9 96 20 4 ys:9": a count, and each local's offset, size and counted name. */
RARE static void search_frame(struct search *search, uintptr_t frame) {
    enum { FRAME_MAGIC = 0x41B58AB3 };
    if (*(uint32_t *)frame != FRAME_MAGIC) return;
    const char *text = ((const char **)frame)[1];
    for (size_t left = take_number(&text); left > 0; left--) {
        struct global local = {.start = frame + take_number(&text)};
        local.size = take_number(&text);
        size_t name_length = take_number(&text);
        local.name = text;
        consider(search, local, name_length);
        text += name_length + 1;
    }
}

RARE static void search_variable_array(struct search *search, uintptr_t guard) {
    struct global array = {.start = guard + VARIABLE_ARRAY_GUARD};
    while (!is_forbidden(array.start + array.size)) array.size++;
    consider(search, array, 0);
}

RARE static int describe_variable(uintptr_t address) {
    if (address >= (uintptr_t)&__heap_base || address >= COVERED) return 0;
    struct search search = {address, SIZE_MAX};

    int is_global = 0;
    for (size_t file = 0; file < file_count; file++) {
        for (size_t index = 0; index < files[file].count; index++) {
            struct global global = files[file].first[index];
            is_global |= address - global.start < global.size_with_guard;
            size_t name_length = 0;
            while (global.name[name_length]) name_length++;
            consider(&search, global, name_length);
        }
    }
    if (is_global) return 1;

    search.distance = SIZE_MAX;
    report->region = UNKNOWN;
    for (uintptr_t at = address - address % GRANULE; at >= SHADOW_END; at -= GRANULE) {
        uint8_t mark = *shadow_of(at);
        if (mark == *shadow_of(at - GRANULE)) continue;
        if (mark == START_OF_FRAME) search_frame(&search, at);
        if (mark == BEFORE_VARIABLE_ARRAY) search_variable_array(&search, at);
        if (mark == START_OF_FRAME || mark == BEFORE_VARIABLE_ARRAY) break;
    }
    return report->region == VARIABLE;
}
