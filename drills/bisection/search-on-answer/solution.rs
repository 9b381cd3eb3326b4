impl Solution {
    pub fn longest_piece(ropes: Vec<i32>, k: i32) -> i32 {
        let mut low = 0;
        let mut high = *ropes.iter().max().unwrap();
        while low < high {
            let mid = low + (high - low + 1) / 2;
            let pieces: i64 = ropes.iter().map(|&rope| i64::from(rope / mid)).sum();
            if pieces >= i64::from(k) {
                low = mid;
            } else {
                high = mid - 1;
            }
        }
        low
    }
}
