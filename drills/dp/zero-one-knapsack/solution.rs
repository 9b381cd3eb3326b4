impl Solution {
    pub fn has_subset_sum(nums: Vec<i32>, target: i32) -> bool {
        let target = target as usize;
        let mut reachable = vec![false; target + 1];
        reachable[0] = true;
        for num in nums {
            let num = num as usize;
            for sum in (num..=target).rev() {
                reachable[sum] |= reachable[sum - num];
            }
        }
        reachable[target]
    }
}
