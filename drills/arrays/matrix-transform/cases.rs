const CASE_COUNT: usize = 200;

fn brute(matrix: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let column = |c: usize| matrix.iter().map(|row| row[c]).collect();
    (0..matrix.len()).map(column).collect()
}
