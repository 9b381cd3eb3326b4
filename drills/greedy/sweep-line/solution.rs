impl Solution {
    pub fn open_counts(intervals: Vec<Vec<i32>>) -> Vec<i32> {
        let mut events = Vec::new();
        for interval in intervals {
            events.extend([(interval[0], 1), (interval[1], -1)]);
        }
        events.sort_unstable();

        let (mut open, mut counts) = (0, Vec::new());
        for moment in events.chunk_by(|a, b| a.0 == b.0) {
            open += moment.iter().map(|&(_, change)| change).sum::<i32>();
            counts.push(open);
        }
        counts
    }
}
