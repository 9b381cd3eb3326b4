impl Solution {
    pub fn lowest_terms(a: i32, b: i32) -> Vec<i32> {
        let (mut x, mut y) = (a.abs(), b.abs());
        while y != 0 {
            (x, y) = (y, x % y);
        }
        if a < 0 || (a == 0 && b < 0) {
            x = -x;
        }
        vec![a / x, b / x]
    }
}
