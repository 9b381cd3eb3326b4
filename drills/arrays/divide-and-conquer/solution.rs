impl Solution {
    pub fn count_inversions(mut nums: Vec<i32>) -> i32 {
        Self::sort_and_count(&mut nums) as i32
    }

    fn sort_and_count(nums: &mut [i32]) -> usize {
        if nums.len() < 2 {
            return 0;
        }
        let middle = nums.len() / 2;
        let (mut left, mut right) = (nums[..middle].to_vec(), nums[middle..].to_vec());
        let mut count = Self::sort_and_count(&mut left) + Self::sort_and_count(&mut right);

        let (mut i, mut j) = (0, 0);
        for out in nums {
            if j == right.len() || (i < left.len() && left[i] <= right[j]) {
                *out = left[i];
                i += 1;
            } else {
                *out = right[j];
                j += 1;
                count += left.len() - i;
            }
        }
        count
    }
}
