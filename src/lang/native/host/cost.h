/* What the calls of a solution take in one case. The functions that the glue calls are declared in
 * etude_host.h. */
#pragma once

typedef struct {
    long long nanoseconds, bytes, new_nodes;
} call_cost;

extern call_cost case_cost;
/* Whether memory and new nodes are counted. */
extern int measures;

/* Memory is counted only under the address sanitizer, which reports every allocation. */
void start_measuring(void);
