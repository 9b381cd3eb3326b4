impl Solution {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        let whole: i32 = nums.iter().sum();
        if target.abs() > whole || (whole + target) % 2 != 0 {
            return 0;
        }
        let goal = (whole + target) as usize / 2;
        let mut ways = vec![0; goal + 1];
        ways[0] = 1;
        for num in nums {
            let num = num as usize;
            for total in (num..=goal).rev() {
                ways[total] += ways[total - num];
            }
        }
        ways[goal]
    }
}
