// says = """Your sort compares numbers as text, so 10 comes before 9. JavaScript's `sort()` does \
//   that unless it is told how to compare."""
// block = "sweep-line"
// args = '[[9, 10]]'

var openCounts = function(intervals) {
    const events = intervals.flatMap(([start, end]) => [[start, 1], [end, -1]]);
    events.sort();

    const counts = [];
    let active = 0;
    for (const [i, [time, change]] of events.entries()) {
        active += change;
        if (events[i + 1]?.[0] !== time) counts.push(active);
    }
    return counts;
};
