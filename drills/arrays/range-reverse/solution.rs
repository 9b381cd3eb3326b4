impl Solution {
    pub fn reverse_ranges(nums: &mut Vec<i32>, ranges: Vec<Vec<i32>>) {
        for range in ranges {
            let (mut left, mut right) = (range[0] as usize, range[1] as usize);
            while left < right {
                nums.swap(left, right);
                left += 1;
                right -= 1;
            }
        }
    }
}
