impl Solution {
    pub fn next_row_totals(above: Vec<i32>, cost: Vec<i32>) -> Vec<i32> {
        let mut row = above;
        row[0] += cost[0];
        for c in 1..row.len() {
            row[c] = cost[c] + row[c].min(row[c - 1]);
        }
        row
    }
}
