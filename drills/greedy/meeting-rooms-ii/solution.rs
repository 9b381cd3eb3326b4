impl Solution {
    pub fn min_meeting_rooms(intervals: Vec<Vec<i32>>) -> i32 {
        let mut events = Vec::new();
        for interval in intervals {
            events.extend([(interval[0], 1), (interval[1], -1)]);
        }
        // On a tie, ends sort before starts.
        events.sort_unstable();

        let (mut in_use, mut most) = (0, 0);
        for (_, change) in events {
            in_use += change;
            most = most.max(in_use);
        }
        most
    }
}
