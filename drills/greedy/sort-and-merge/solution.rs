impl Solution {
    pub fn covered_length(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort_unstable();
        let (mut total, mut start, mut end) = (0, 0, 0);
        for interval in intervals {
            if interval[0] > end {
                total += end - start;
                start = interval[0];
            }
            end = end.max(interval[1]);
        }
        total + end - start
    }
}
