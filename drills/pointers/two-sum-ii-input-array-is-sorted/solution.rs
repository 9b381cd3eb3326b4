impl Solution {
    pub fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<i32> {
        let (mut left, mut right) = (0, numbers.len() - 1);
        while numbers[left] + numbers[right] != target {
            if numbers[left] + numbers[right] < target {
                left += 1;
            } else {
                right -= 1;
            }
        }
        vec![left as i32 + 1, right as i32 + 1]
    }
}
