impl Solution {
    pub fn min_flips(mut a: i32, mut b: i32, mut c: i32) -> i32 {
        let mut flips = 0;
        while (a | b | c) != 0 {
            let ones = (a & 1) + (b & 1);
            if c & 1 == 0 {
                flips += ones;
            } else if ones == 0 {
                flips += 1;
            }
            (a, b, c) = (a >> 1, b >> 1, c >> 1);
        }
        flips
    }
}
