function openCounts(intervals: number[][]): number[] {
    const events = intervals.flatMap(([start, end]) => [[start, 1], [end, -1]]);
    events.sort((a, b) => a[0] - b[0]);

    const counts: number[] = [];
    let active = 0;
    for (const [i, [time, change]] of events.entries()) {
        active += change;
        if (events[i + 1]?.[0] !== time) counts.push(active);
    }
    return counts;
}
