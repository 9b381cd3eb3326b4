impl Solution {
    pub fn sort_colors(nums: &mut Vec<i32>) {
        // `end` is one past the last unread value, since an index cannot go below zero.
        let (mut low, mut read, mut end) = (0, 0, nums.len());
        while read < end {
            match nums[read] {
                0 => {
                    nums.swap(low, read);
                    low += 1;
                    read += 1;
                }
                2 => {
                    end -= 1;
                    nums.swap(read, end);
                }
                _ => read += 1,
            }
        }
    }
}
