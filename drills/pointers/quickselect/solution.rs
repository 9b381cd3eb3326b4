use std::cmp::Ordering;

impl Solution {
    pub fn place_kth(nums: &mut Vec<i32>, k: i32) {
        let k = k as usize;
        // The standard library has no stable random numbers, so a simple generator stands in.
        let mut random: u64 = 1;
        let (mut first, mut end) = (0, nums.len());
        while end - first > 1 {
            random = random * 48_271 % 2_147_483_647;
            let pivot = nums[first + random as usize % (end - first)];
            let (mut low, mut read, mut above) = (first, first, end);
            while read < above {
                match nums[read].cmp(&pivot) {
                    Ordering::Less => {
                        nums.swap(low, read);
                        low += 1;
                        read += 1;
                    }
                    Ordering::Greater => {
                        above -= 1;
                        nums.swap(read, above);
                    }
                    Ordering::Equal => read += 1,
                }
            }

            if k < low {
                end = low;
            } else if k >= above {
                first = above;
            } else {
                return;
            }
        }
    }
}
