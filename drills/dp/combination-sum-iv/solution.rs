impl Solution {
    pub fn combination_sum4(nums: Vec<i32>, target: i32) -> i32 {
        let target = target as usize;
        let mut ways = vec![0; target + 1];
        ways[0] = 1;
        for total in 1..=target {
            for &num in &nums {
                if num as usize <= total {
                    ways[total] += ways[total - num as usize];
                }
            }
        }
        ways[target]
    }
}
