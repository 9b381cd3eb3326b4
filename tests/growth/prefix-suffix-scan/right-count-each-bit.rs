pub struct Solution;

impl Solution {
    pub fn or_of_others(nums: Vec<i32>) -> Vec<i32> {
        let counts: Vec<i32> = (0..31)
            .map(|bit| nums.iter().map(|&x| (x >> bit) & 1).sum::<i32>())
            .collect();
        nums.iter()
            .map(|&x| {
                let mut others = 0i32;
                for (bit, &count) in counts.iter().enumerate() {
                    if count > ((x >> bit) & 1) {
                        others |= 1 << bit;
                    }
                }
                others
            })
            .collect()
    }
}
