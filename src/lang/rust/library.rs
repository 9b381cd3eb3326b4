//! The names in its library that a drill's rules are about, and those that older versions lack.

use crate::lang::{Feature, Library};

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
    big_integers: "",
    evaluators: "",
    gcds: "",
    powers: ".pow .powi .powf .sqrt .isqrt .exp",
    text_searches: ".find .match_indices",
};

pub const NEW_FEATURES: &[Feature] = &[
    Feature {
        names: "isqrt",
        since: "1.84",
    },
    Feature {
        names: "midpoint",
        since: "1.87",
    },
    Feature {
        names: "get_disjoint_mut pop_if",
        since: "1.86",
    },
    Feature {
        names: "cast_signed cast_unsigned is_multiple_of",
        since: "1.87",
    },
    Feature {
        names: "extract_if as_chunks let_chains=53667",
        since: "1.88",
    },
];
