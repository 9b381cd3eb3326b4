impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        // Values below the first belong to the second stretch.
        let rank = |value: i32| (value < nums[0], value);
        let (mut low, mut high) = (0, nums.len() - 1);
        while low < high {
            let mid = low + (high - low) / 2;
            if rank(nums[mid]) < rank(target) {
                low = mid + 1;
            } else {
                high = mid;
            }
        }
        if nums[low] == target { low as i32 } else { -1 }
    }
}
