/* Writes a reply. */
#include "parts.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <unistd.h>

enum { REPLIES = 4, LONGEST_REPLY = 12 << 20 };

static char *reply;
static size_t used, room;
static char refusal[256];

static void put(char letter) {
    if (used == LONGEST_REPLY) {
        refuse("The answer is far too long.");
        return;
    }
    if (used == room) reply = (char *)resize(reply, room = room * 2 + 4096);
    reply[used++] = letter;
}

static void put_all(const char *text) {
    while (*text) put(*text++);
}

static void start_value(const char *text) {
    if (reply[used - 1] != '[' && reply[used - 1] != ' ') put(',');
    put_all(text);
}

void start_reply(const char *word) {
    used = 0;
    refusal[0] = 0;
    put_all(word);
}

void refuse(const char *format, ...) {
    if (refusal[0]) return;
    va_list values;
    va_start(values, format);
    vsnprintf(refusal, sizeof refusal, format, values);
    va_end(values);
}

void send_reply(void) {
    put('\n');
    if (refusal[0]) {
        used = 0;
        put_all("invalid ");
        etude_write_string(refusal);
        put('\n');
    }
    for (size_t sent = 0; sent < used;) {
        ssize_t count = write(REPLIES, reply + sent, used - sent);
        if (count < 0 && errno != EINTR) _exit(1);
        if (count > 0) sent += (size_t)count;
    }
}

void etude_open(void) { start_value("["); }
void etude_close(void) { put(']'); }
void etude_write_null(void) { start_value("null"); }
void etude_write_bool(int value) { start_value(value ? "true" : "false"); }
void etude_write_char(char value) { etude_write_text(&value, 1); }

/* By hand, since `snprintf` is slow under the sanitizer and would count as the solution's time. */
void etude_write_integer(long long value) {
    char digits[24] = {0}, *first = digits + sizeof digits - 1;
    unsigned long long size = (unsigned long long)value;
    if (value < 0) size = 0 - size;
    do {
        *--first = (char)('0' + size % 10);
    } while (size /= 10);
    if (value < 0) *--first = '-';
    start_value(first);
}

void etude_write_double(double value) {
    char digits[32];
    if (!isfinite(value)) refuse("The answer cannot be written down: %f", value);
    snprintf(digits, sizeof digits, "%.17g", value);
    start_value(digits);
    if (!strpbrk(digits, ".e")) put_all(".0");
}

void etude_write_text(const char *text, size_t length) {
    start_value("\"");
    for (size_t index = 0; index < length; index++) {
        unsigned char letter = (unsigned char)text[index];
        if (letter < ' ') {
            put_all(letter < 16 ? "\\u000" : "\\u001");
            put("0123456789abcdef"[letter % 16]);
        } else {
            if (letter == '"' || letter == '\\') put('\\');
            put((char)letter);
        }
    }
    put('"');
}

void etude_write_string(const char *text) {
    if (text) {
        etude_write_text(text, strlen(text));
    } else {
        refuse("The answer has NULL in place of a string.");
    }
}

char *etude_carry(const char *text) {
    if (!text) {
        refuse("The encoded text is NULL, not a string.");
        return NULL;
    }
    return strcpy((char *)etude_allocate(strlen(text) + 1), text);
}

int etude_checked_size(const void *items, int size, const char *name) {
    if (size == ETUDE_UNSET) {
        refuse("It did not set %s.", name);
    } else if (size < 0) {
        refuse("It set %s to %d.", name, size);
    } else if (size > 0 && !items) {
        refuse("It gave NULL for an array, though %s is %d.", name, size);
    } else {
        return size;
    }
    return 0;
}
