use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let mut seen = vec![vec![false; n]; n];
        seen[0][0] = true;
        let mut heap = BinaryHeap::from([Reverse((grid[0][0], 0_usize, 0_usize))]);
        let mut time = 0;
        while let Some(Reverse((height, r, c))) = heap.pop() {
            time = time.max(height);
            if (r, c) == (n - 1, n - 1) {
                break;
            }
            for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                if nr < n && nc < n && !seen[nr][nc] {
                    seen[nr][nc] = true;
                    heap.push(Reverse((grid[nr][nc], nr, nc)));
                }
            }
        }
        time
    }
}
