impl Solution {
    pub fn employee_free_time(schedule: Vec<Vec<Interval>>) -> Vec<Interval> {
        let mut busy = schedule.concat();
        busy.sort_unstable_by_key(|interval| interval.start);
        let mut free = Vec::new();
        let mut busy_until = busy[0].end;
        for interval in busy {
            if interval.start > busy_until {
                free.push(Interval::new(busy_until, interval.start));
            }
            busy_until = busy_until.max(interval.end);
        }
        free
    }
}
