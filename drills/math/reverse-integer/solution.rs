impl Solution {
    pub fn reverse(mut x: i32) -> i32 {
        let mut result: i32 = 0;
        while x != 0 {
            if result.abs() > i32::MAX / 10 {
                return 0;
            }
            result = result * 10 + x % 10;
            x /= 10;
        }
        result
    }
}
