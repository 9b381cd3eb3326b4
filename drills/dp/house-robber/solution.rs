impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let (mut take, mut skip) = (0, 0);
        for money in nums {
            (take, skip) = (skip + money, take.max(skip));
        }
        take.max(skip)
    }
}
