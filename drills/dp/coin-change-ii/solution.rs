impl Solution {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        let amount = amount as usize;
        let mut ways = vec![0; amount + 1];
        ways[0] = 1;
        for coin in coins {
            let coin = coin as usize;
            for total in coin..=amount {
                ways[total] += ways[total - coin];
            }
        }
        ways[amount]
    }
}
