/* Reads a case. The functions that the glue calls are declared in etude_host.h. */
#pragma once

void start_case(char *line);
/* Reads a null if one comes next, and says whether it did. */
int read_null(void);
