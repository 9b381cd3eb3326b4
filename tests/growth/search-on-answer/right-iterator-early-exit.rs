pub struct Solution;

impl Solution {
    pub fn longest_piece(ropes: Vec<i32>, k: i32) -> i32 {
        let enough = |length: i32| {
            let mut pieces = 0i64;
            ropes.iter().any(|&rope| {
                pieces += i64::from(rope / length);
                pieces >= i64::from(k)
            })
        };
        let mut lo = 0;
        let mut hi = 1_000_000_000;
        while lo < hi {
            let mid = lo + (hi - lo + 1) / 2;
            if enough(mid) {
                lo = mid;
            } else {
                hi = mid - 1;
            }
        }
        lo
    }
}
