impl Solution {
    pub fn search_range(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let first_at_least = |value: i32| {
            let (mut low, mut high) = (0, nums.len());
            while low < high {
                let mid = low + (high - low) / 2;
                if nums[mid] < value {
                    low = mid + 1;
                } else {
                    high = mid;
                }
            }
            low as i32
        };
        let (start, end) = (first_at_least(target), first_at_least(target + 1));
        if start < end {
            vec![start, end - 1]
        } else {
            vec![-1, -1]
        }
    }
}
