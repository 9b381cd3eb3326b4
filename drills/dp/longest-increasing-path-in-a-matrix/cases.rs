use matrix::MAX_SIDE;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let most = draw.pick(&[9, 30, matrix::MAX]);
    draw.matrix(1..=14, 1..=14, 0..=most)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let slope = |side: usize| {
        let side = side as i32;
        Vec::from_iter((0..side).map(|row| Vec::from_iter(row..row + side)))
    };
    let mut snake = Vec::new();
    for row in 0..40 {
        let mut values = Vec::from_iter(40 * row..40 * (row + 1));
        if row % 2 == 1 {
            values.reverse();
        }
        snake.push(values);
    }
    vec![
        Large::growing("a slope with very many paths", [8, MAX_SIDE], slope)
            .exposes("cells-solved-again"),
        Large::new("one path through every cell", snake).exposes("cells-solved-again"),
        Large::new(
            "random values",
            rng.matrix(MAX_SIDE / 2, MAX_SIDE, matrix::RANGE),
        ),
    ]
}

/// Keeps the cells at which a path of each length can end, until there are none.
fn brute(matrix: Vec<Vec<i32>>) -> i32 {
    let (rows, columns) = (matrix.len(), matrix[0].len());
    let mut ends: Vec<Cell> = (0..rows * columns)
        .map(|at| (at / columns, at % columns))
        .collect();
    let mut length = 0;
    while !ends.is_empty() {
        let mut next = Vec::new();
        for (row, column) in ends {
            next.extend(
                sides((row, column), rows, columns)
                    .filter(|&(r, c)| matrix[r][c] > matrix[row][column]),
            );
        }
        ends = without_repeats(next);
        length += 1;
    }
    length
}
