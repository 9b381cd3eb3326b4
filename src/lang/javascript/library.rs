//! The names in its library that a drill's rules are about.

use crate::lang::Library;

pub const LIBRARY: Library = Library {
    sorts: ".sort .toSorted .sortBy .orderBy",
    selections: "",
    binary_searches: ".sortedIndex .sortedIndexBy .sortedIndexOf .sortedLastIndex",
    heaps: "MinPriorityQueue MaxPriorityQueue PriorityQueue MinHeap MaxHeap Heap",
    ordered_sets: "AvlTree",
    bit_counts: ".toString",
    serialisers: "JSON.stringify JSON.parse eval",
    divisions: ".divide",
    sums: ".sum .add",
};
