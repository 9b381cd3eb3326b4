//! The names in its library that a drill's rules are about, and those that older versions lack.

use crate::lang::{Feature, Library};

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
    big_integers: "BigInt",
    evaluators: "eval Function",
    gcds: "",
    powers: "** Math.pow Math.sqrt Math.exp",
    text_searches: ".indexOf .search",
};

pub const NEW_FEATURES: &[Feature] = &[
    Feature {
        names: "toSorted toReversed toSpliced with",
        since: "20",
    },
    Feature {
        names: "groupBy",
        since: "21",
    },
    Feature {
        names: "union intersection difference symmetricDifference isSubsetOf isSupersetOf \
            isDisjointFrom Iterator",
        since: "22",
    },
];
