impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let mut low = 1;
        let mut high = *piles.iter().max().unwrap();
        while low < high {
            let mid = low + (high - low) / 2;
            let hours_for = |&pile: &i32| i64::from((pile - 1) / mid + 1);
            let hours: i64 = piles.iter().map(hours_for).sum();
            if hours <= i64::from(h) {
                high = mid;
            } else {
                low = mid + 1;
            }
        }
        low
    }
}
