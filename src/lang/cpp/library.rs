//! The names in its library that a drill's rules are about.

use crate::lang::Library;

pub const LIBRARY: Library = Library {
    sorts: "sort stable_sort qsort",
    selections: "nth_element partial_sort partial_sort_copy",
    binary_searches: "lower_bound upper_bound binary_search equal_range partition_point bsearch",
    heaps: "priority_queue push_heap pop_heap make_heap",
    ordered_sets: "multiset set map multimap",
    bit_counts: "__builtin_popcount __builtin_popcountl __builtin_popcountll popcount .count",
    serialisers: "",
    divisions: "div ldiv lldiv",
    sums: "accumulate reduce",
    big_integers: "",
    evaluators: "",
    gcds: "gcd __gcd",
    powers: "pow powf powl sqrt sqrtf sqrtl exp",
    text_searches: ".find strstr search",
};
