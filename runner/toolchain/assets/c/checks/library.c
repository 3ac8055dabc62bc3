/* The C library is not instrumented, so calls to it are checked on the way in. The linker sends
 * a call of `strcpy` to `__wrap_strcpy`, and one of `__real_strcpy` to the library. */
#include "checks.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void *__asan_memmove(void *to, const void *from, size_t size) {
    check_range(from, size);
    check_range(to, size);
    if (is_following_a_read()) note_copy((uintptr_t)to, (uintptr_t)from, size);
    return memmove(to, from, size);
}

void *__asan_memcpy(void *to, const void *from, size_t size) {
    return __asan_memmove(to, from, size);
}

void *__asan_memset(void *to, int byte, size_t size) {
    check_range(to, size);
    return memset(to, byte, size);
}

int __real_memcmp(const void *left, const void *right, size_t size);

int __wrap_memcmp(const void *left, const void *right, size_t size) {
    check_range(left, size);
    check_range(right, size);
    return __real_memcmp(left, right, size);
}

/* The length of `text`, or `most` if it is longer. */
__attribute__((noinline)) static size_t checked_length(const char *text, size_t most) {
    size_t length = 0;
    for (; length < most; length++) {
        if (is_forbidden((uintptr_t)text + length)) check_range(text, length + 1);
        if (text[length] == (char)shared.sought) meet_unset((uintptr_t)text + length, 1);
        if (!text[length]) break;
    }
    return length;
}

size_t __wrap_strlen(const char *text) { return checked_length(text, SIZE_MAX); }

/* `printf` measures each `%s` with this. */
size_t __wrap_strnlen(const char *text, size_t most) { return checked_length(text, most); }

char *__wrap_strcpy(char *to, const char *from) {
    return __asan_memmove(to, from, checked_length(from, SIZE_MAX) + 1);
}

char *__wrap_strncpy(char *to, const char *from, size_t size) {
    size_t length = checked_length(from, size);
    check_range(to, size);
    memmove(to, from, length);
    memset(to + length, 0, size - length);
    return to;
}

char *__wrap_strncat(char *to, const char *from, size_t most) {
    size_t kept = checked_length(to, SIZE_MAX);
    size_t added = checked_length(from, most);
    check_range(to, kept + added + 1);
    memmove(to + kept, from, added);
    to[kept + added] = 0;
    return to;
}

char *__wrap_strcat(char *to, const char *from) { return __wrap_strncat(to, from, SIZE_MAX); }

int __real_strcmp(const char *left, const char *right);

int __wrap_strcmp(const char *left, const char *right) {
    checked_length(left, SIZE_MAX);
    checked_length(right, SIZE_MAX);
    return __real_strcmp(left, right);
}

static int checked_format(char *to, size_t room, const char *format, va_list values) {
    va_list again;
    va_copy(again, values);
    size_t needed = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    if (needed < room) room = needed;
    check_range(to, room);
    return vsnprintf(to, room, format, values);
}

int __wrap_snprintf(char *to, size_t room, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int length = checked_format(to, room, format, values);
    va_end(values);
    return length;
}

int __wrap_sprintf(char *to, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int length = checked_format(to, SIZE_MAX, format, values);
    va_end(values);
    return length;
}

/* The strategy may have its own `strstr`. */
__attribute__((noinline)) static int contains(const char *text, const char *part) {
    for (; *text; text++) {
        size_t same = 0;
        while (part[same] && text[same] == part[same]) same++;
        if (!part[same]) return 1;
    }
    return 0;
}

/* See `sweepbox-checked.h`. */
RARE void sweepbox_library_complains(const char *message) {
    if (contains(message, " empty")) stop(EMPTY_CONTAINER);
    if (contains(message, "string index")) stop(OUTSIDE_STRING);
}

/* A seed that comes again in the next move gives the same numbers again. That is a mistake if
 * it goes on for most of a match. A search may use one fixed seed for each of its options on
 * purpose, so that they all meet the same luck. */
enum { REPEATS_THAT_MATTER = 50, SEED_FROM_THE_CLOCK = 1700000000 };
static unsigned last_seed;
static uint32_t move_of_last_seed;
static uint32_t repeats;
static int has_drawn_since_seed;
static int repeats_on_purpose;

RARE static void note_seed(unsigned seed) {
    if (seed == last_seed && has_drawn_since_seed) {
        if (move_of_last_seed != leads.moves_begun) {
            repeats++;
        } else if (seed < SEED_FROM_THE_CLOCK) {
            repeats_on_purpose = 1;
        }
    }
    int matters = repeats >= REPEATS_THAT_MATTER && 5 * repeats >= 4 * leads.moves_begun;
    if (matters && !repeats_on_purpose && !report->reseed_event) report->reseed_event = next_event();
    last_seed = seed;
    move_of_last_seed = leads.moves_begun;
    has_drawn_since_seed = 0;
}

void __real_srand(unsigned seed);
void __real_srandom(unsigned seed);
int __real_rand(void);
long __real_random(void);

void __wrap_srand(unsigned seed) {
    note_seed(seed);
    __real_srand(seed);
}

void __wrap_srandom(unsigned seed) {
    note_seed(seed);
    __real_srandom(seed);
}

int __wrap_rand(void) {
    has_drawn_since_seed = 1;
    return __real_rand();
}

long __wrap_random(void) {
    has_drawn_since_seed = 1;
    return __real_random();
}
