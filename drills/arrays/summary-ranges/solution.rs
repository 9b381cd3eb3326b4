impl Solution {
    pub fn summary_ranges(nums: Vec<i32>) -> Vec<String> {
        let mut ranges = Vec::new();
        let mut start = 0;
        for (i, &num) in nums.iter().enumerate() {
            if i + 1 == nums.len() || nums[i + 1] != num + 1 {
                ranges.push(if i == start {
                    num.to_string()
                } else {
                    format!("{}->{num}", nums[start])
                });
                start = i + 1;
            }
        }
        ranges
    }
}
