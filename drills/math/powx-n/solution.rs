impl Solution {
    pub fn my_pow(mut x: f64, n: i32) -> f64 {
        let mut exponent = i64::from(n).abs();
        if n < 0 {
            x = 1.0 / x;
        }
        let mut result = 1.0;
        while exponent > 0 {
            if exponent % 2 == 1 {
                result *= x;
            }
            x *= x;
            exponent /= 2;
        }
        result
    }
}
