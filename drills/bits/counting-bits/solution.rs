impl Solution {
    pub fn count_bits(n: i32) -> Vec<i32> {
        let mut ones = vec![0; n as usize + 1];
        for i in 1..ones.len() {
            ones[i] = ones[i & (i - 1)] + 1;
        }
        ones
    }
}
