use std::collections::VecDeque;

impl Solution {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let k = k as usize;
        let mut maxima = Vec::new();
        let mut falling: VecDeque<usize> = VecDeque::new();
        for (i, &value) in nums.iter().enumerate() {
            while falling.back().is_some_and(|&last| nums[last] <= value) {
                falling.pop_back();
            }
            falling.push_back(i);
            if falling[0] + k == i {
                falling.pop_front();
            }
            if i + 1 >= k {
                maxima.push(nums[falling[0]]);
            }
        }
        maxima
    }
}
