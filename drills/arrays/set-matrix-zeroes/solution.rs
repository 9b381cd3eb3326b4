impl Solution {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let (top, rest) = matrix.split_first_mut().unwrap();
        let clear_top = top.contains(&0);
        for row in rest.iter() {
            for (mark, &cell) in top.iter_mut().zip(row) {
                if cell == 0 {
                    *mark = 0;
                }
            }
        }
        for row in rest {
            if row.contains(&0) {
                row.fill(0);
            }
            for (cell, &mark) in row.iter_mut().zip(top.iter()) {
                if mark == 0 {
                    *cell = 0;
                }
            }
        }
        if clear_top {
            top.fill(0);
        }
    }
}
