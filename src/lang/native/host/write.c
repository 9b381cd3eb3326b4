#include "write.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "allocate.h"
#include "etude_host.h"

enum { FAULT_FIELDS = 3, LONGEST_REPLY = 12 << 20 };

static char *reply;
static size_t used, capacity;
/* The kind of the fault and its details. Those that are not set are empty. */
static char fault[FAULT_FIELDS][1024];

static void put(char letter) {
    if (used == LONGEST_REPLY) {
        set_fault("too-long", NULL, NULL);
        return;
    }
    if (used == capacity) reply = (char *)resize(reply, capacity = capacity * 2 + 4096);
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
    fault[0][0] = 0;
    put_all(word);
}

void set_fault(const char *kind, const char *detail, const char *second_detail) {
    if (fault[0][0]) return;
    const char *fields[FAULT_FIELDS] = {kind, detail, second_detail};
    for (int index = 0; index < FAULT_FIELDS; index++) {
        snprintf(fault[index], sizeof fault[index], "%s", fields[index] ? fields[index] : "");
    }
}

void send_reply(void) {
    put('\n');
    if (fault[0][0]) {
        used = 0;
        put_all("fault [");
        for (int index = 0; index < FAULT_FIELDS && fault[index][0]; index++) {
            etude_write_string(fault[index]);
        }
        put_all("]\n");
    }
    for (size_t sent = 0; sent < used;) {
        ssize_t count = write(REPLIES, reply + sent, used - sent);
        if (count < 0 && errno != EINTR) _exit(1);
        if (count > 0) sent += (size_t)count;
    }
}

void open_object(const char *key) {
    start_value("{\"");
    put_all(key);
    put_all("\": ");
}

void close_object(void) { put('}'); }

void etude_open(void) { start_value("["); }
void etude_close(void) { put(']'); }
void etude_write_null(void) { start_value("null"); }
void etude_write_bool(int value) { start_value(value ? "true" : "false"); }
void etude_write_char(char value) { etude_write_text(&value, 1); }

/* By hand, since `snprintf` is slow under the sanitizer and would count as the solution's time. */
const char *decimal(long long value) {
    static char digits[24];
    char *first = digits + sizeof digits - 1;
    unsigned long long size = (unsigned long long)value;
    if (value < 0) size = 0 - size;
    do {
        *--first = (char)('0' + size % 10);
    } while (size /= 10);
    if (value < 0) *--first = '-';
    return first;
}

void etude_write_integer(long long value) { start_value(decimal(value)); }

void etude_write_double(double value) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.17g", value);
    if (!isfinite(value)) set_fault("bad-value", digits, NULL);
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
        set_fault("null-string", NULL, NULL);
    }
}

char *etude_copy_encoded(const char *text) {
    if (!text) {
        set_fault("null-encoding", NULL, NULL);
        return NULL;
    }
    return strcpy((char *)etude_allocate(strlen(text) + 1), text);
}

int etude_checked_size(const void *items, int size, const char *name) {
    if (size == ETUDE_UNSET) {
        set_fault("size-unset", name, NULL);
    } else if (size < 0) {
        set_fault("size-negative", name, decimal(size));
    } else if (size > 0 && !items) {
        set_fault("null-array", name, decimal(size));
    } else {
        return size;
    }
    return 0;
}
