impl Solution {
    pub fn difference_of(a: i32, b: i32) -> i64 {
        i64::from(a) - i64::from(b)
    }
}
