use std::collections::HashSet;

impl Solution {
    pub fn find_difference(nums1: Vec<i32>, nums2: Vec<i32>) -> Vec<Vec<i32>> {
        let only_in = |nums: &[i32], other: &[i32]| {
            let mut skip: HashSet<i32> = other.iter().copied().collect();
            nums.iter()
                .copied()
                .filter(|&num| skip.insert(num))
                .collect()
        };
        vec![only_in(&nums1, &nums2), only_in(&nums2, &nums1)]
    }
}
