function coveredLength(intervals: number[][]): number {
    intervals.sort((a, b) => a[0] - b[0]);
    let total = 0, start = 0, end = 0;
    for (const [nextStart, nextEnd] of intervals) {
        if (nextStart > end) {
            total += end - start;
            start = nextStart;
        }
        end = Math.max(end, nextEnd);
    }
    return total + end - start;
}
