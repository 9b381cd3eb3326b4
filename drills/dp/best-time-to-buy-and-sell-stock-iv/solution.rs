impl Solution {
    pub fn max_profit(k: i32, prices: Vec<i32>) -> i32 {
        let k = k as usize;
        let (mut holding, mut free) = (vec![-prices[0]; k + 1], vec![0; k + 1]);
        for price in prices {
            for trades in 1..=k {
                holding[trades] = holding[trades].max(free[trades - 1] - price);
                free[trades] = free[trades].max(holding[trades] + price);
            }
        }
        free[k]
    }
}
