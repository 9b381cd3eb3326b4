impl Solution {
    pub fn grid_neighbours(rows: i32, cols: i32, row: i32, col: i32) -> Vec<Vec<i32>> {
        let mut neighbours = Vec::new();
        for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let (r, c) = (row + dr, col + dc);
            if (0..rows).contains(&r) && (0..cols).contains(&c) {
                neighbours.push(vec![r, c]);
            }
        }
        neighbours
    }
}
