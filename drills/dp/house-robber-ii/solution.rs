impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        fn rob_row(houses: &[i32]) -> i32 {
            let (mut take, mut skip) = (0, 0);
            for money in houses {
                (take, skip) = (skip + money, take.max(skip));
            }
            take.max(skip)
        }

        let n = nums.len();
        if n == 1 {
            return nums[0];
        }
        rob_row(&nums[1..]).max(rob_row(&nums[..n - 1]))
    }
}
