//! The names in its library that a drill's rules are about.

use crate::lang::Library;

pub const LIBRARY: Library = Library {
    sorts: ".sort .sort_by .sort_by_key .sort_unstable .sort_unstable_by \
        .sort_unstable_by_key .sorted BTreeSet",
    selections: ".select_nth_unstable .select_nth_unstable_by .select_nth_unstable_by_key \
        .k_largest .k_smallest .kmerge",
    binary_searches: ".binary_search .binary_search_by .binary_search_by_key .partition_point",
    heaps: "BinaryHeap",
    ordered_sets: "BTreeSet BTreeMap",
    bit_counts: ".count_ones .count_zeros",
    serialisers: "",
    divisions: ".div_euclid .checked_div .wrapping_div .div",
    sums: ".wrapping_add .checked_add .saturating_add .sum .add",
};
