/* Writes a reply. The functions that the glue calls are declared in etude_host.h. */
#pragma once

/* The descriptor on which replies are written. */
enum { REPLIES = 4 };

void start_reply(const char *word);
/* Makes the reply a fault of this kind, unless it is one already. A detail may be null. */
void set_fault(const char *kind, const char *detail, const char *second_detail);
void send_reply(void);
/* These surround the value of an object that has one key. */
void open_object(const char *key);
void close_object(void);
/* The text is valid until the next call. */
const char *decimal(long long value);
