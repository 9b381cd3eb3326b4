impl Solution {
    pub fn swap_all(left: &mut Vec<i32>, right: &mut Vec<i32>) -> i32 {
        std::mem::swap(left, right);
        left.len() as i32
    }
}
