impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (heights.len(), heights[0].len());
        let cells = || (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c)));
        let climb_from = |shore_row, shore_col| {
            let mut seen = vec![vec![false; cols]; rows];
            let mut stack = Vec::new();
            for (r, c) in cells().filter(|&(r, c)| r == shore_row || c == shore_col) {
                seen[r][c] = true;
                stack.push((r, c));
            }
            while let Some((r, c)) = stack.pop() {
                for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                    let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                    if nr < rows && nc < cols && !seen[nr][nc] && heights[nr][nc] >= heights[r][c] {
                        seen[nr][nc] = true;
                        stack.push((nr, nc));
                    }
                }
            }
            seen
        };

        let (pacific, atlantic) = (climb_from(0, 0), climb_from(rows - 1, cols - 1));
        cells()
            .filter(|&(r, c)| pacific[r][c] && atlantic[r][c])
            .map(|(r, c)| vec![r as i32, c as i32])
            .collect()
    }
}
