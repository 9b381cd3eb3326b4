impl Solution {
    pub fn first_missing_positive(mut nums: Vec<i32>) -> i32 {
        let n = nums.len() as i32;
        for i in 0..nums.len() {
            while (1..=n).contains(&nums[i]) && nums[nums[i] as usize - 1] != nums[i] {
                let home = nums[i] as usize - 1;
                nums.swap(i, home);
            }
        }
        (1..=n)
            .find(|&value| nums[value as usize - 1] != value)
            .unwrap_or(n + 1)
    }
}
