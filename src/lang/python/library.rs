//! The names in its library that a drill's rules are about.

use crate::lang::Library;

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
};
