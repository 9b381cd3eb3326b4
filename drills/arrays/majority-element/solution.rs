impl Solution {
    pub fn majority_element(nums: Vec<i32>) -> i32 {
        let (mut candidate, mut lead) = (0, 0);
        for num in nums {
            if lead == 0 {
                candidate = num;
            }
            lead += if num == candidate { 1 } else { -1 };
        }
        candidate
    }
}
