impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        let mut single = 0;
        for bit in 0..32 {
            let count: i32 = nums.iter().map(|num| (num >> bit) & 1).sum();
            single |= (count % 3) << bit;
        }
        single
    }
}
