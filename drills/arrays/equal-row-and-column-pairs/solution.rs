use std::collections::HashMap;

impl Solution {
    pub fn equal_pairs(grid: Vec<Vec<i32>>) -> i32 {
        let mut rows = HashMap::new();
        for row in &grid {
            *rows.entry(row).or_insert(0) += 1;
        }
        let mut pairs = 0;
        for c in 0..grid.len() {
            let column: Vec<i32> = grid.iter().map(|row| row[c]).collect();
            pairs += rows.get(&column).unwrap_or(&0);
        }
        pairs
    }
}
