impl Solution {
    pub fn square_to_cell(n: i32, square: i32) -> Vec<i32> {
        let (level, along) = ((square - 1) / n, (square - 1) % n);
        let col = if level % 2 == 0 { along } else { n - 1 - along };
        vec![n - 1 - level, col]
    }
}
