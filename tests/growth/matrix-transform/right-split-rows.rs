pub struct Solution;

impl Solution {
    pub fn transpose_in_place(matrix: &mut Vec<Vec<i32>>) {
        for r in 1..matrix.len() {
            let (above, rest) = matrix.split_at_mut(r);
            for (c, row) in above.iter_mut().enumerate() {
                std::mem::swap(&mut row[r], &mut rest[0][c]);
            }
        }
    }
}
