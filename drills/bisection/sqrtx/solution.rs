impl Solution {
    pub fn my_sqrt(x: i32) -> i32 {
        let x = i64::from(x);
        let (mut low, mut high) = (0, x);
        while low < high {
            // Rounding down would never move `low` once two candidates are left.
            let mid = high - (high - low) / 2;
            if mid * mid <= x {
                low = mid;
            } else {
                high = mid - 1;
            }
        }
        low as i32
    }
}
