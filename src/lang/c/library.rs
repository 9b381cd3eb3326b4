//! The names in its library that a drill's rules are about.

use crate::lang::Library;

pub const LIBRARY: Library = Library {
    sorts: "qsort",
    selections: "",
    binary_searches: "bsearch",
    heaps: "",
    ordered_sets: "",
    bit_counts: "__builtin_popcount __builtin_popcountl __builtin_popcountll",
    serialisers: "",
    divisions: "div ldiv lldiv",
    sums: "",
    big_integers: "",
    evaluators: "",
    gcds: "",
    powers: "pow powf powl sqrt sqrtf sqrtl exp",
    text_searches: "strstr memmem",
};
