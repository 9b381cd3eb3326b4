// O(n²): tests every interval at every time.
function openCounts(intervals) {
    const times = [...new Set(intervals.flat())].sort((a, b) => a - b);
    return times.map((t) => intervals.filter(([start, end]) => start <= t && t < end).length);
}
