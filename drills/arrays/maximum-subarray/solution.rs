impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let (mut ending, mut best) = (0, nums[0]);
        for num in nums {
            ending = num.max(ending + num);
            best = best.max(ending);
        }
        best
    }
}
