use triangle::MAX_LEN;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let values = draw.pick(&[0..=9, -9..=9, triangle::RANGE]);
    lower_half(draw.square(triangle::LEN, values))
}

fn small_space() -> Vec<Vec<Vec<i32>>> {
    let lists = every_list(&[-1, 0, 2], 6).into_iter();
    let three_rows = lists.filter(|values| values.len() == 6);
    Vec::from_iter(three_rows.map(|it| vec![it[..1].to_vec(), it[1..3].to_vec(), it[3..].to_vec()]))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let all = |value| lower_half(vec![vec![value; MAX_LEN]; MAX_LEN]);
    vec![
        Large::growing("random values", [16, MAX_LEN], |rows| {
            lower_half(rng.matrix(rows, rows, triangle::RANGE))
        })
        .exposes("every-path-walked"),
        Large::new("the largest values", all(triangle::MAX)).exposes("every-path-walked"),
        Large::new("the smallest values", all(triangle::MIN)).exposes("every-path-walked"),
        // Code that stores its results and takes 0 for "not known yet" stores nothing here.
        Large::new("all zeros", all(0)).exposes("every-path-walked"),
    ]
}

fn lower_half(mut square: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    for (i, row) in square.iter_mut().enumerate() {
        row.truncate(i + 1);
    }
    square
}

fn valid(triangle: Vec<Vec<i32>>) -> Validity {
    require(
        triangle
            .iter()
            .enumerate()
            .all(|(i, row)| row.len() == i + 1),
        "row i, counted from 0, has i + 1 values",
    )
}

/// Tries every path. Bit i is set where the step from row i goes to the higher index.
fn brute(triangle: Vec<Vec<i32>>) -> Option<i32> {
    if triangle.len() > 11 {
        return None;
    }
    let sum = |steps: u32| {
        let index = |i: usize| (steps % (1 << i)).count_ones() as usize;
        triangle
            .iter()
            .enumerate()
            .map(|(i, row)| row[index(i)])
            .sum::<i32>()
    };
    (0..1 << (triangle.len() - 1)).map(sum).min()
}
