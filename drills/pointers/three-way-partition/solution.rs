use std::cmp::Ordering;

impl Solution {
    pub fn partition_around(nums: &mut Vec<i32>, pivot: i32) -> Vec<i32> {
        // `end` is one past the last unread value, since an index cannot go below zero.
        let (mut low, mut read, mut end) = (0, 0, nums.len());
        while read < end {
            match nums[read].cmp(&pivot) {
                Ordering::Less => {
                    nums.swap(low, read);
                    low += 1;
                    read += 1;
                }
                Ordering::Greater => {
                    end -= 1;
                    nums.swap(read, end);
                }
                Ordering::Equal => read += 1,
            }
        }
        vec![low as i32, (read - low) as i32]
    }
}
