impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let n = nums.len();
        let mut subsets = Vec::new();
        for mask in 0..1 << n {
            let picked = (0..n).filter(|i| mask & (1 << i) != 0);
            subsets.push(picked.map(|i| nums[i]).collect());
        }
        subsets
    }
}
