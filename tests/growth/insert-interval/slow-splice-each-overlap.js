// O(n²): each splice shifts the rest of the array.
function insert(intervals, newInterval) {
    let [start, end] = newInterval;
    let i = 0;
    while (i < intervals.length && intervals[i][1] < start) {
        i++;
    }
    while (i < intervals.length && intervals[i][0] <= end) {
        start = Math.min(start, intervals[i][0]);
        end = Math.max(end, intervals[i][1]);
        intervals.splice(i, 1);
    }
    intervals.splice(i, 0, [start, end]);
    return intervals;
}
