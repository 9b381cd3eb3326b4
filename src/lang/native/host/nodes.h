/* Builds lists, trees and graphs, and writes the ones that a solution returns. The functions that
 * the glue calls are declared in etude_host.h. */
#pragma once

#include "allocate.h"

/* Starts a new case, which has made no nodes yet. */
void forget_nodes(void);
/* The nodes of this case's arguments, in the order of their making. */
const pointers *argument_nodes(void);
