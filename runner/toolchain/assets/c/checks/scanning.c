/* Checks where `sscanf` writes. */
#include "checks.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void *__real_malloc(size_t size);
void __real_free(void *block);
int __real_sscanf(const char *text, const char *format, ...);

enum { MOST_TARGETS = 16 };

/* What one conversion of the format writes. */
struct target {
    void *address;
    /* In bytes. 0 for a text, which is as long as it turns out to be. */
    size_t size;
    /* `%n` is not among those that `sscanf` counts. */
    int is_counted;
};

RARE static int is_among(char letter, const char *letters) {
    while (*letters && *letters != letter) letters++;
    return *letters != 0;
}

/* `modifier` points to what stands before the conversion's `letter`, as in `%lld`. */
RARE static size_t size_of_number(const char *modifier, char letter) {
    if (is_among(letter, "aefgAEFG")) {
        return *modifier == 'L' ? sizeof(long double) : *modifier == 'l' ? sizeof(double) : sizeof(float);
    }
    if (*modifier == 'h') return modifier[1] == 'h' ? sizeof(char) : sizeof(short);
    int is_wide = is_among(*modifier, "jL") || (*modifier == 'l' && modifier[1] == 'l');
    return is_wide ? sizeof(long long) : sizeof(int);
}

/* From the `[` of a set of characters to its `]`. */
RARE static const char *end_of_set(const char *at) {
    at += at[1] == '^' ? 2 : 1;
    if (*at == ']') at++;
    while (*at && *at != ']') at++;
    return at;
}

/* Returns how many there are, or -1 for a format that is left unchecked. */
RARE static int find_targets(const char *at, va_list addresses, struct target *targets) {
    int count = 0;
    for (; *at; at++) {
        if (*at != '%' || *++at == '%') continue;
        int is_skipped = *at == '*';
        size_t width = 0;
        for (at += is_skipped; *at >= '0' && *at <= '9'; at++) width = width * 10 + (size_t)(*at - '0');
        const char *modifier = at;
        while (is_among(*at, "hljztL")) at++;
        char letter = *at;
        if (letter == '[') at = end_of_set(at);

        int is_text = is_among(letter, "s[c") && *modifier == letter;
        if (!*at || count == MOST_TARGETS || !(is_text || is_among(letter, "diouxXpnaefgAEFG"))) return -1;
        if (is_skipped) continue;
        size_t size = size_of_number(modifier, letter);
        if (is_text) size = letter != 'c' ? 0 : width ? width : 1;
        targets[count++] = (struct target){va_arg(addresses, void *), size, letter != 'n'};
    }
    return count;
}

/* Each text is read into room of our own, and then copied with the usual checks. */
RARE static int scan(const char *text, const char *format, const struct target *targets, int count,
                     char *room, size_t room_for_each) {
    void *to[MOST_TARGETS] = {0};
    for (int index = 0; index < count; index++) {
        check_range(targets[index].address, targets[index].size);
        to[index] = targets[index].size ? targets[index].address : room + index * room_for_each;
    }
    int filled = __real_sscanf(text, format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7],
                               to[8], to[9], to[10], to[11], to[12], to[13], to[14], to[15]);
    for (int index = 0, left = filled; index < count && left > 0; index++) {
        left -= targets[index].is_counted;
        if (targets[index].size) continue;
        size_t size = checked_length(to[index], SIZE_MAX) + 1;
        check_range(targets[index].address, size);
        memcpy(targets[index].address, to[index], size);
    }
    return filled;
}

RARE int __wrap_sscanf(const char *text, const char *format, ...) {
    struct target targets[MOST_TARGETS];
    va_list addresses;
    va_start(addresses, format);
    int count = find_targets(format, addresses, targets);
    va_end(addresses);

    size_t room_for_each = checked_length(text, SIZE_MAX) + 1;
    char *room = count > 0 ? __real_malloc(count * room_for_each) : NULL;
    va_start(addresses, format);
    int filled = room ? scan(text, format, targets, count, room, room_for_each)
                      : vsscanf(text, format, addresses);
    va_end(addresses);
    __real_free(room);
    return filled;
}
