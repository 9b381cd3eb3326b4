/* What only C++ needs. In C these do nothing. */
#pragma once

/* Silences or unbuffers the streams, and has uncaught exceptions reported. */
void prepare_cxx_library(int keeps_prints);
/* The name of a symbol as it is written in code. */
const char *readable_name(const char *symbol);
