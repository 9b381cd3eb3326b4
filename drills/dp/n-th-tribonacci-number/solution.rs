impl Solution {
    pub fn tribonacci(n: i32) -> i32 {
        if n == 0 {
            return 0;
        }
        let (mut first, mut second, mut third) = (0, 1, 1);
        for _ in 3..=n {
            (first, second, third) = (second, third, first + second + third);
        }
        third
    }
}
