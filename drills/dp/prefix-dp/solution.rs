impl Solution {
    pub fn cheapest_totals(cost: Vec<i32>) -> Vec<i32> {
        let mut best = cost.clone();
        for i in 1..cost.len() {
            best[i] += match i {
                1 => best[0],
                _ => best[i - 1].min(best[i - 2]),
            };
        }
        best
    }
}
