impl Solution {
    pub fn reverse_rows(mut rows: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        rows.iter_mut().for_each(|row| row.reverse());
        rows
    }
}
