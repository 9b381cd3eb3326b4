impl Solution {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let (mut highest, mut lowest) = (1, 1);
        let mut best = nums[0];
        for num in nums {
            let (a, b) = (highest * num, lowest * num);
            highest = num.max(a).max(b);
            lowest = num.min(a).min(b);
            best = best.max(highest);
        }
        best
    }
}
