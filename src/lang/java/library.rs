//! The names in its library that a drill's rules are about, and those that older versions lack.

use crate::lang::{Feature, Library};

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
    big_integers: "BigInteger BigDecimal",
    evaluators: ".eval",
    gcds: ".gcd",
    powers: "Math.pow Math.sqrt Math.exp .modPow",
    text_searches: ".indexOf",
};

pub const NEW_FEATURES: &[Feature] = &[
    Feature {
        names: "switch yield",
        since: "14",
    },
    Feature {
        names: "formatted",
        since: "15",
    },
    Feature {
        names: "record toList instanceof",
        since: "16",
    },
    Feature {
        names: "ceilDiv",
        since: "18",
    },
    Feature {
        names: "getFirst getLast addFirst addLast removeFirst removeLast reversed clamp \
            putFirst putLast pollFirstEntry firstEntry repeat",
        since: "21",
    },
];
