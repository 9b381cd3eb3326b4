impl Solution {
    pub fn add_into(amount: i32, grid: &mut Vec<Vec<i32>>) {
        grid.iter_mut().flatten().for_each(|cell| *cell += amount);
    }
}
