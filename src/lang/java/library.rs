//! The names in its library that a drill's rules are about.

use crate::lang::Library;

pub const LIBRARY: Library = Library {
    sorts: ".sort .sorted .parallelSort TreeSet TreeMap",
    selections: "",
    binary_searches: "Arrays.binarySearch Collections.binarySearch",
    heaps: "PriorityQueue",
    ordered_sets: "TreeSet TreeMap",
    bit_counts: ".bitCount .toBinaryString .cardinality",
    serialisers: "ObjectOutputStream",
    divisions: ".floorDiv .divide",
    sums: ".sum .addExact .add",
};
