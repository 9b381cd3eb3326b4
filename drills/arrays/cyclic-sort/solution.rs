impl Solution {
    pub fn place_values(nums: &mut Vec<i32>) {
        let n = nums.len() as i32;
        for i in 0..nums.len() {
            while (1..=n).contains(&nums[i]) && nums[nums[i] as usize - 1] != nums[i] {
                let home = nums[i] as usize - 1;
                nums.swap(i, home);
            }
        }
        for (value, num) in (1..).zip(nums) {
            if *num != value {
                *num = 0;
            }
        }
    }
}
