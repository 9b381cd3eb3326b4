impl Solution {
    pub fn index_portals(grid: Vec<String>) -> Vec<Vec<i32>> {
        let mut portals = vec![Vec::new(); 26];
        for (r, row) in grid.iter().enumerate() {
            for (c, cell) in row.bytes().enumerate() {
                if cell.is_ascii_uppercase() {
                    portals[usize::from(cell - b'A')].push((r * row.len() + c) as i32);
                }
            }
        }
        portals
    }
}
