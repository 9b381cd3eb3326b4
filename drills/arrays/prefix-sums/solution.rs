impl Solution {
    pub fn range_sums(nums: Vec<i32>, ranges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut before = vec![0; nums.len() + 1];
        for (i, num) in nums.iter().enumerate() {
            before[i + 1] = before[i] + num;
        }
        ranges
            .iter()
            .map(|range| before[range[1] as usize + 1] - before[range[0] as usize])
            .collect()
    }
}
