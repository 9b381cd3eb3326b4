impl Solution {
    pub fn spans(rows: Vec<Vec<Interval>>) -> Vec<Interval> {
        let span = |row: &Vec<Interval>| Some(Interval::new(row.first()?.start, row.last()?.end));
        rows.iter().filter_map(span).collect()
    }
}
