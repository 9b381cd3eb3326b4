impl Solution {
    pub fn next_permutation(nums: &mut Vec<i32>) {
        let Some(pivot) = nums.windows(2).rposition(|pair| pair[0] < pair[1]) else {
            nums.reverse();
            return;
        };
        let mut greater = nums.len() - 1;
        while nums[greater] <= nums[pivot] {
            greater -= 1;
        }
        nums.swap(pivot, greater);
        nums[pivot + 1..].reverse();
    }
}
