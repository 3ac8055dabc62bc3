/* Functions of glibc and Windows that the sandbox's C library lacks, or has in another form.
 * A build turns on only those that the student's code calls and does not define. So none of
 * these names can clash with a student's own. */
#include <stddef.h>

#define OURS __attribute__((weak))

/* ---- Sorting ---- */

#if defined __wasm__ && NEEDS_qsort
#include <stdlib.h>
#include <string.h>

typedef int (*sweepbox_comparison)(const void *, const void *);

/* Sizes that the compiler knows make no call to memcpy. */
static inline void sweepbox_copy(char *to, const char *from, size_t size) {
    if (size == 4) {
        __builtin_memcpy(to, from, 4);
    } else if (size == 8) {
        __builtin_memcpy(to, from, 8);
    } else {
        memcpy(to, from, size);
    }
}

/* `spare` has room for half of the items. */
static void sweepbox_merge_sort(char *items, size_t count, size_t size, sweepbox_comparison compare, char *spare) {
    if (count < 2) return;
    size_t half = count / 2;
    char *right = items + half * size;
    char *end = items + count * size;
    sweepbox_merge_sort(items, half, size, compare, spare);
    sweepbox_merge_sort(right, count - half, size, compare, spare);

    memcpy(spare, items, half * size);
    char *left = spare;
    char *left_end = spare + half * size;
    for (char *next = items; left < left_end; next += size) {
        char **taken = right == end || compare(left, right) <= 0 ? &left : &right;
        sweepbox_copy(next, *taken, size);
        *taken += size;
    }
}

/* A merge sort, as glibc's is. Equal items keep their order, and a comparison that returns
 * `a > b` works. */
OURS void qsort(void *items, size_t count, size_t size, sweepbox_comparison compare) {
    _Alignas(max_align_t) char small[1024];
    size_t bytes = count / 2 * size;
    char *spare = bytes <= sizeof small ? small : malloc(bytes);
    if (!spare) abort();
    sweepbox_merge_sort(items, count, size, compare, spare);
    if (spare != small) free(spare);
}
#endif

/* ---- Time ---- */

#define SLEEPS (NEEDS_sleep || NEEDS_usleep || NEEDS_nanosleep || NEEDS_sleep_for || NEEDS_Sleep || NEEDS__sleep)

#if defined __wasm__ && (SLEEPS || NEEDS_clock || NEEDS_GetTickCount || NEEDS_GetTickCount64)
#include <sys/time.h>
#include <time.h>
#include <wasi/api.h>

#define SECOND 1000000000ULL

/* Sleeping takes no time, but the clocks move on as if it had. In nanoseconds. */
static unsigned long long sweepbox_slept;

static unsigned long long sweepbox_now(__wasi_clockid_t which) {
    __wasi_timestamp_t now = 0;
    (void)__wasi_clock_time_get(which, 1, &now);
    return now + sweepbox_slept;
}

#if NEEDS_clock
OURS clock_t clock(void) {
    unsigned long long worked = sweepbox_now(__WASI_CLOCKID_MONOTONIC) - sweepbox_slept;
    return worked / (SECOND / CLOCKS_PER_SEC);
}
#endif
#if NEEDS_GetTickCount
OURS unsigned long GetTickCount(void) { return sweepbox_now(__WASI_CLOCKID_MONOTONIC) / 1000000; }
#endif
#if NEEDS_GetTickCount64
OURS unsigned long long GetTickCount64(void) { return sweepbox_now(__WASI_CLOCKID_MONOTONIC) / 1000000; }
#endif

#if NEEDS_sleep
OURS unsigned sleep(unsigned seconds) {
    sweepbox_slept += seconds * SECOND;
    return 0;
}
#endif
#if NEEDS_usleep
OURS int usleep(unsigned microseconds) {
    sweepbox_slept += microseconds * 1000ULL;
    return 0;
}
#endif
#if NEEDS_nanosleep || NEEDS_sleep_for
OURS int nanosleep(const struct timespec *pause, struct timespec *left) {
    sweepbox_slept += pause->tv_sec * SECOND + pause->tv_nsec;
    return 0;
}
#endif
#if NEEDS_Sleep
OURS void Sleep(unsigned long milliseconds) { sweepbox_slept += milliseconds * 1000000ULL; }
#endif
#if NEEDS__sleep
OURS void _sleep(unsigned long milliseconds) { sweepbox_slept += milliseconds * 1000000ULL; }
#endif

#if SLEEPS && NEEDS_time
OURS time_t time(time_t *copy) {
    time_t now = sweepbox_now(__WASI_CLOCKID_REALTIME) / SECOND;
    if (copy) *copy = now;
    return now;
}
#endif
#if SLEEPS && NEEDS_gettimeofday
OURS int gettimeofday(struct timeval *out, void *zone) {
    unsigned long long now = sweepbox_now(__WASI_CLOCKID_REALTIME);
    *out = (struct timeval){.tv_sec = now / SECOND, .tv_usec = now % SECOND / 1000};
    return 0;
}
#endif
/* C++'s clocks call this from their `now`. */
#if SLEEPS && (NEEDS_clock_gettime || NEEDS_now)
OURS int clock_gettime(clockid_t which, struct timespec *out) {
    unsigned long long now = sweepbox_now(which == CLOCK_REALTIME ? __WASI_CLOCKID_REALTIME : __WASI_CLOCKID_MONOTONIC);
    *out = (struct timespec){.tv_sec = now / SECOND, .tv_nsec = now % SECOND};
    return 0;
}
#endif
#endif

#if !defined __wasm__ && !defined _WIN32 && NEEDS_Sleep
OURS void Sleep(unsigned long milliseconds) {}
#endif

/* ---- What cannot work. The runner knows these by their names in a call stack. ---- */

#if defined __wasm__ && NEEDS_system
#include <string.h>
#include <strings.h>

/* Whether `command`, up to its first `|`, `&` or `;`, only tidies the screen or waits. */
static int sweepbox_is_harmless(const char *command) {
    static const char *const names[] = {
        "chcp", "clear", "cls", "color", "echo", "mode", "pause", "read", "reset", "sleep", "stty", "title", "tput", "true",
    };
    size_t length = strcspn(command, " >|&;");
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (strlen(names[i]) == length && !strncasecmp(command, names[i], length)) return 1;
    }
    /* On Linux `timeout` starts another program. */
    return !strncasecmp(command, "timeout /t", 10);
}

/* Any other command may be part of the strategy, so playing on without it would give a wrong score. */
OURS int system(const char *command) {
    while (command && *(command += strspn(command, " @|&;"))) {
        if (!sweepbox_is_harmless(command)) __builtin_trap();
        command += strcspn(command, "|&;");
    }
    return 0;
}
#endif

#if defined __wasm__ && (NEEDS___cxa_allocate_exception || NEEDS___cxa_throw || NEEDS___cxa_rethrow)
#include <stdlib.h>

OURS void *__cxa_allocate_exception(size_t size) { return malloc(size); }
OURS void __cxa_free_exception(void *exception) { free(exception); }
OURS void __cxa_throw(void *exception, void *type, void *(*destroy)(void *)) { __builtin_trap(); }
OURS void __cxa_rethrow(void) { __builtin_trap(); }
#endif

/* Some libraries have a version that starts no thread, and the strategy would play on without
 * its work. Nothing defines `sweepbox_threads`, so the link fails if this can be reached. */
#if defined __wasm__ && NEEDS_pthread_create
int sweepbox_threads(void);
OURS int pthread_create(void *thread, const void *attributes, void *(*start)(void *), void *argument) { return sweepbox_threads(); }
#endif

#ifndef _WIN32
/* ---- Text, as Windows names it ---- */

#if NEEDS_strrev || NEEDS__strrev || NEEDS_itoa || NEEDS__itoa || NEEDS_ltoa
static char *sweepbox_reverse(char *text) {
    for (size_t start = 0, end = __builtin_strlen(text); start + 1 < end; start++, end--) {
        char first = text[start];
        text[start] = text[end - 1];
        text[end - 1] = first;
    }
    return text;
}

/* Only base 10 has a sign. */
static char *sweepbox_digits(int number, char *text, int base) {
    int has_sign = number < 0 && base == 10;
    unsigned rest = has_sign ? -(unsigned)number : (unsigned)number;
    char *next = text;
    do {
        *next++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
        rest /= base;
    } while (rest);
    if (has_sign) *next++ = '-';
    *next = 0;
    return sweepbox_reverse(text);
}
#endif
#if NEEDS_strrev
OURS char *strrev(char *text) { return sweepbox_reverse(text); }
#endif
#if NEEDS__strrev
OURS char *_strrev(char *text) { return sweepbox_reverse(text); }
#endif
#if NEEDS_itoa
OURS char *itoa(int number, char *text, int base) { return sweepbox_digits(number, text, base); }
#endif
#if NEEDS__itoa
OURS char *_itoa(int number, char *text, int base) { return sweepbox_digits(number, text, base); }
#endif
#if NEEDS_ltoa
OURS char *ltoa(long number, char *text, int base) { return sweepbox_digits((int)number, text, base); }
#endif

#if NEEDS_strlwr
OURS char *strlwr(char *text) {
    for (char *c = text; *c; c++) {
        if (*c >= 'A' && *c <= 'Z') *c += 'a' - 'A';
    }
    return text;
}
#endif
#if NEEDS_strupr
OURS char *strupr(char *text) {
    for (char *c = text; *c; c++) {
        if (*c >= 'a' && *c <= 'z') *c -= 'a' - 'A';
    }
    return text;
}
#endif

/* ---- The console. There is none: painting does nothing, and no key is ever pressed. ---- */

#if NEEDS_getch
OURS int getch(void) { return -1; }
#endif
#if NEEDS__getch
OURS int _getch(void) { return -1; }
#endif
#if NEEDS_getche
OURS int getche(void) { return -1; }
#endif
#if NEEDS_kbhit
OURS int kbhit(void) { return 0; }
#endif
#if NEEDS__kbhit
OURS int _kbhit(void) { return 0; }
#endif

#if NEEDS_GetStdHandle || NEEDS_SetConsoleOutputCP || NEEDS_SetConsoleCP || NEEDS_SetConsoleTitle || NEEDS_Beep
#include <windows.h>

OURS HANDLE GetStdHandle(DWORD which) { return NULL; }
OURS BOOL GetConsoleCursorInfo(HANDLE console, CONSOLE_CURSOR_INFO *cursor) { return FALSE; }
OURS BOOL SetConsoleCursorInfo(HANDLE console, const CONSOLE_CURSOR_INFO *cursor) { return TRUE; }
OURS BOOL SetConsoleCursorPosition(HANDLE console, COORD place) { return TRUE; }
OURS BOOL SetConsoleTextAttribute(HANDLE console, WORD colours) { return TRUE; }
OURS BOOL SetConsoleOutputCP(UINT page) { return TRUE; }
OURS BOOL SetConsoleCP(UINT page) { return TRUE; }
OURS BOOL SetConsoleTitle(const char *title) { return TRUE; }
#if NEEDS_Beep
OURS BOOL Beep(DWORD pitch, DWORD milliseconds) { return TRUE; }
#endif
#endif
#endif
