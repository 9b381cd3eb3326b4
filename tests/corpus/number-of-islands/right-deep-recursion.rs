impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let (m, n) = (grid.len(), grid[0].len());
        (0..m * n)
            .filter(|i| Self::sink(&mut grid, i / n, i % n))
            .count() as i32
    }

    fn sink(grid: &mut [Vec<char>], r: usize, c: usize) -> bool {
        if r >= grid.len() || c >= grid[0].len() || grid[r][c] != '1' {
            return false;
        }
        grid[r][c] = '0';
        for (x, y) in [
            (r + 1, c),
            (r.wrapping_sub(1), c),
            (r, c + 1),
            (r, c.wrapping_sub(1)),
        ] {
            Self::sink(grid, x, y);
        }
        true
    }
}
