impl Solution {
    pub fn powers_of_two(mut n: i32) -> Vec<i32> {
        let mut powers = Vec::new();
        while n != 0 {
            powers.push(n & -n);
            n &= n - 1;
        }
        powers
    }
}
