fn brute(mut matrix: Vec<Vec<i32>>) -> Vec<i32> {
    // Take the top row, turn the rest anticlockwise, and repeat.
    let mut order = Vec::new();
    while !matrix.is_empty() {
        order.extend(matrix.remove(0));
        let columns = matrix.first().map_or(0, Vec::len);
        let column = |c: usize| matrix.iter().map(|row| row[c]).collect();
        matrix = (0..columns).rev().map(column).collect();
    }
    order
}
