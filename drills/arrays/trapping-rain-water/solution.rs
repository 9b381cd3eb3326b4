impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        let mut left = height.clone();
        for i in 1..left.len() {
            left[i] = left[i].max(left[i - 1]);
        }
        let (mut right, mut water) = (0, 0);
        for (i, &bar) in height.iter().enumerate().rev() {
            right = right.max(bar);
            water += left[i].min(right) - bar;
        }
        water
    }
}
