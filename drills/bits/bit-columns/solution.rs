impl Solution {
    pub fn count_by_bit(nums: Vec<i32>) -> Vec<i32> {
        let mut counts = vec![0; 32];
        for (bit, count) in counts.iter_mut().enumerate() {
            for &num in &nums {
                *count += (num >> bit) & 1;
            }
        }
        counts
    }
}
