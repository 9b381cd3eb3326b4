impl Solution {
    pub fn best_run_sums(nums: Vec<i32>) -> Vec<i32> {
        let mut sums = Vec::new();
        let mut ending: i32 = 0;
        for num in nums {
            ending = num.max(ending + num);
            sums.push(ending);
        }
        sums
    }
}
