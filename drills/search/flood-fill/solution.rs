impl Solution {
    pub fn flood_fill(mut image: Vec<Vec<i32>>, sr: i32, sc: i32, color: i32) -> Vec<Vec<i32>> {
        let (rows, cols) = (image.len(), image[0].len());
        let (sr, sc) = (sr as usize, sc as usize);
        let old = image[sr][sc];
        if old == color {
            return image;
        }
        image[sr][sc] = color;
        let mut stack = vec![(sr, sc)];
        while let Some((r, c)) = stack.pop() {
            for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                if nr < rows && nc < cols && image[nr][nc] == old {
                    image[nr][nc] = color;
                    stack.push((nr, nc));
                }
            }
        }
        image
    }
}
