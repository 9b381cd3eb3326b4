impl Solution {
    pub fn power_mod(base: i32, mut exponent: i32, modulus: i32) -> i32 {
        let modulus = i64::from(modulus);
        let mut result = 1 % modulus;
        let mut base = i64::from(base) % modulus;
        while exponent > 0 {
            if exponent % 2 == 1 {
                result = result * base % modulus;
            }
            base = base * base % modulus;
            exponent /= 2;
        }
        result as i32
    }
}
