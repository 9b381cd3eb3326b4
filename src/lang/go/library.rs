//! The names in its library that a drill's rules are about.

use crate::lang::Library;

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
};
