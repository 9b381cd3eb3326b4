// says = """Your sort compares numbers as text, so 10 comes before 9. JavaScript's `sort()` does \
//   that unless it is told how to compare."""
// block = "sort-and-merge"
// args = '[[9, 10], [10, 12]]'

var coveredLength = function(intervals) {
    intervals.sort();
    let total = 0, start = 0, end = 0;
    for (const [nextStart, nextEnd] of intervals) {
        if (nextStart > end) {
            total += end - start;
            start = nextStart;
        }
        end = Math.max(end, nextEnd);
    }
    return total + end - start;
};
