impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let (mut rotten, mut fresh) = (Vec::new(), 0);
        for (r, row) in grid.iter().enumerate() {
            for (c, &cell) in row.iter().enumerate() {
                match cell {
                    1 => fresh += 1,
                    2 => rotten.push((r, c)),
                    _ => {}
                }
            }
        }

        let mut minutes: i32 = 0;
        while fresh > 0 && !rotten.is_empty() {
            for (r, c) in std::mem::take(&mut rotten) {
                for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                    let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                    if nr < rows && nc < cols && grid[nr][nc] == 1 {
                        grid[nr][nc] = 2;
                        fresh -= 1;
                        rotten.push((nr, nc));
                    }
                }
            }
            minutes += 1;
        }
        if fresh == 0 { minutes } else { -1 }
    }
}
