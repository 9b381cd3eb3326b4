impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let row = [vec![1], nums, vec![1]].concat();
        let n = row.len();
        let mut best = vec![vec![0; n]; n];
        for gap in 2..n {
            for left in 0..n - gap {
                let right = left + gap;
                let ends = row[left] * row[right];
                for last in left + 1..right {
                    let coins = best[left][last] + ends * row[last] + best[last][right];
                    best[left][right] = i32::max(best[left][right], coins);
                }
            }
        }
        best[0][n - 1]
    }
}
