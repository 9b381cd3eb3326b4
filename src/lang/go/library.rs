//! The names in its library that a drill's rules are about, and those that older versions lack.

use crate::lang::{Feature, Library};

pub const LIBRARY: Library = Library {
    sorts: "sort.Ints sort.Slice sort.SliceStable sort.Sort sort.Stable slices.Sort \
        slices.SortFunc slices.Sorted",
    selections: "",
    binary_searches: "sort.Search sort.SearchInts sort.Find slices.BinarySearch \
        slices.BinarySearchFunc",
    heaps: "heap.Push heap.Pop heap.Init heap.Fix",
    ordered_sets: "binaryheap priorityqueue redblacktree treemap",
    bit_counts: "bits.OnesCount bits.OnesCount32 bits.OnesCount64 strconv.FormatInt \
        strconv.FormatUint",
    serialisers: "json.Marshal json.Unmarshal gob.NewEncoder",
    divisions: "",
    sums: "bits.Add bits.Add32 bits.Add64",
    big_integers: "big.NewInt .SetString",
    evaluators: "types.Eval",
    gcds: ".GCD big.NewRat",
    powers: "math.Pow math.Sqrt math.Exp .Exp",
    text_searches: "strings.Index bytes.Index",
};

pub const NEW_FEATURES: &[Feature] = &[
    Feature {
        names: "range Concat",
        since: "1.22",
    },
    Feature {
        names: "Sorted Collect Keys Values Repeat Chunk Backward iter",
        since: "1.23",
    },
];
