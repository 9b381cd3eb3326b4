impl Solution {
    pub fn minimum_total(triangle: Vec<Vec<i32>>) -> i32 {
        let mut totals = vec![0; triangle.len() + 1];
        for row in triangle.iter().rev() {
            for (j, value) in row.iter().enumerate() {
                totals[j] = value + totals[j].min(totals[j + 1]);
            }
        }
        totals[0]
    }
}
