impl Solution {
    pub fn subset_sums(nums: Vec<i32>) -> Vec<i32> {
        let mut sums = vec![0; 1 << nums.len()];
        for (mask, sum) in sums.iter_mut().enumerate() {
            for (i, num) in nums.iter().enumerate() {
                if mask & (1 << i) != 0 {
                    *sum += num;
                }
            }
        }
        sums
    }
}
