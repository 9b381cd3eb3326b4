fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, i32, i32, i32, i32) {
    let matrix = draw.matrix(matrix::SIDE, matrix::SIDE, matrix::RANGE);
    let [(top, bottom), (left, right)] = [matrix.len(), matrix[0].len()].map(|len| {
        let end = len as i32 - 1;
        let [a, b] = [0, end].map(|edge| {
            draw.int_like(0..=end, |rng| {
                if rng.chance(0.4) {
                    edge
                } else {
                    rng.int(0..=end)
                }
            })
        });
        (a.min(b), a.max(b))
    });
    (matrix, top, bottom, left, right)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let matrix = rng.matrix(matrix::MAX_SIDE, matrix::MAX_SIDE, matrix::RANGE);
    vec![Large::new(
        "the border of the largest matrix",
        (matrix, 0, matrix::MAX_SIDE - 1, 0, matrix::MAX_SIDE - 1),
    )]
}

fn brute(matrix: Vec<Vec<i32>>, top: i32, bottom: i32, left: i32, right: i32) -> Vec<i32> {
    let cells = (top..=bottom).flat_map(|r| (left..=right).map(move |c| (r, c)));
    let mut ring: Vec<_> = cells
        .filter(|&(r, c)| r == top || r == bottom || c == left || c == right)
        .collect();
    // The way out leads ever further from the top-left cell, and the way back ever closer.
    ring.sort_by_key(|&(r, c)| {
        if r == top || c == right {
            (0, r + c)
        } else {
            (1, -r - c)
        }
    });
    let value = |(r, c): (i32, i32)| matrix[r as usize][c as usize];
    ring.into_iter().map(value).collect()
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("the border of a large matrix", [5, 400], |side| {
            (rng.matrix(side, side, 0..=9), 0, side - 1, 0, side - 1)
        })
        .work_of(|n| n),
    ]
}
