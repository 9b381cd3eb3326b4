/* A case is valid JSON of a known shape, so commas and closing brackets are skipped. */
#include "read.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "etude_host.h"

static char *cursor;
static pointers calls;
static size_t calls_made;

void start_case(char *line) { cursor = line + 1; }

static void seek(void) {
    while (*cursor == ',' || *cursor == ']') cursor++;
}

int etude_read_length(void) {
    seek();
    if (*++cursor == ']') return 0;
    int length = 1, depth = 1;
    for (const char *at = cursor; depth > 0; at++) {
        if (*at == '"') {
            for (at++; *at != '"'; at++) at += *at == '\\';
        }
        depth += (*at == '[') - (*at == ']');
        length += *at == ',' && depth == 1;
    }
    return length;
}

int read_null(void) {
    seek();
    if (*cursor != 'n') return 0;
    cursor += strlen("null");
    return 1;
}

long long etude_read_integer(void) {
    seek();
    int negative = *cursor == '-';
    unsigned long long size = 0;
    for (cursor += negative; *cursor >= '0' && *cursor <= '9'; cursor++) {
        size = size * 10 + (unsigned)(*cursor - '0');
    }
    return (long long)(negative ? 0 - size : size);
}

double etude_read_double(void) {
    seek();
    return strtod(cursor, &cursor);
}

int etude_read_bool(void) {
    seek();
    int value = *cursor == 't';
    cursor += strlen(value ? "true" : "false");
    return value;
}

static unsigned read_hex(void) {
    char digits[5] = {cursor[0], cursor[1], cursor[2], cursor[3], 0};
    cursor += 4;
    return (unsigned)strtoul(digits, NULL, 16);
}

/* Turns what follows `\u` into UTF-8. */
static char *read_code_point(char *out) {
    static const unsigned char leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    unsigned point = read_hex();
    if (point >> 10 == 0xD800 >> 10 && *cursor == '\\') {
        cursor += strlen("\\u");
        point = 0x10000 + ((point & 0x3FF) << 10) + (read_hex() & 0x3FF);
    }
    int more = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
    *out++ = (char)(leads[more] | point >> 6 * more);
    while (more--) *out++ = (char)(0x80 | (point >> 6 * more & 0x3F));
    return out;
}

/* Unescapes in place: no escape is shorter than what it stands for. */
const char *etude_read_text(size_t *length) {
    static const char escapes[] = "bfnrt", meanings[] = "\b\f\n\r\t";
    seek();
    char *start = ++cursor, *out = start;
    for (char letter; (letter = *cursor++) != '"';) {
        if (letter != '\\') {
            *out++ = letter;
        } else if ((letter = *cursor++) == 'u') {
            out = read_code_point(out);
        } else {
            const char *escape = strchr(escapes, letter);
            *out++ = escape ? meanings[escape - escapes] : letter;
        }
    }
    *out = 0;
    *length = (size_t)(out - start);
    return start;
}

char etude_read_char(void) {
    size_t length;
    return *etude_read_text(&length);
}

char *etude_read_string(void) {
    size_t length;
    const char *text = etude_read_text(&length);
    return (char *)memcpy(etude_allocate(length + 1), text, length);
}

void etude_read_calls(const char *const *names) {
    calls.count = 0;
    for (int left = etude_read_length(); left > 0; left--) {
        size_t length;
        const char *name = etude_read_text(&length);
        intptr_t index = 0;
        while (names[index] && strcmp(names[index], name) != 0) index++;
        push(&calls, (void *)index);
    }
    seek();
    cursor++;
    calls_made = 0;
    etude_next_call();
}

int etude_next_call(void) {
    if (calls_made == calls.count) return -1;
    seek();
    cursor++;
    return (int)(intptr_t)calls.items[calls_made++];
}
