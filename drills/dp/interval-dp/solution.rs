impl Solution {
    pub fn least_join_cost(piles: Vec<i32>) -> i32 {
        let n = piles.len();
        let mut before = vec![0; n + 1];
        for (i, &pile) in piles.iter().enumerate() {
            before[i + 1] = before[i] + pile;
        }
        let mut cost = vec![vec![0; n]; n];
        for length in 2..=n {
            for left in 0..=n - length {
                let right = left + length - 1;
                let mut best = i32::MAX;
                for cut in left..right {
                    best = best.min(cost[left][cut] + cost[cut + 1][right]);
                }
                cost[left][right] = best + before[right + 1] - before[left];
            }
        }
        cost[0][n - 1]
    }
}
