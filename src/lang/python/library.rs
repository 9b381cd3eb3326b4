//! The names in its library that a drill's rules are about, and those that older versions lack.

use crate::lang::{Feature, Library};

pub const LIBRARY: Library = Library {
    sorts: "sorted .sort SortedList SortedSet",
    selections: "nlargest nsmallest heapq.merge .most_common",
    binary_searches: "bisect bisect_left bisect_right searchsorted",
    heaps: "heappush heappop heapify heapreplace heappushpop PriorityQueue",
    ordered_sets: "SortedList SortedDict",
    bit_counts: ".bit_count bin format",
    serialisers: "dumps loads eval literal_eval",
    divisions: "divmod floordiv truediv",
    sums: "sum add fsum .__add__",
    big_integers: "Decimal",
    evaluators: "eval exec literal_eval",
    gcds: "gcd Fraction",
    powers: "** pow sqrt isqrt exp",
    text_searches: ".find .index",
};

pub const NEW_FEATURES: &[Feature] = &[
    Feature {
        names: "pairwise bit_count match bisect_left bisect_right insort TypeAlias",
        since: "3.10",
    },
    Feature {
        names: "cbrt exp2 Self",
        since: "3.11",
    },
    Feature {
        names: "batched sumprod",
        since: "3.12",
    },
    Feature {
        names: "heappush_max heappop_max heapify_max heapreplace_max heappushpop_max",
        since: "3.14",
    },
];
