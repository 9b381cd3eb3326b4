use grid::MAX_SIDE;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    if draw.chance(0.25) {
        // Cheap passages that wind reward the moves that are not allowed.
        return draw
            .board(grid::SIDE, grid::SIDE, &[1, grid::MAX, 0, 5])
            .cells;
    }
    let most = draw.pick(&[9, grid::MAX]);
    draw.matrix(grid::SIDE, grid::SIDE, grid::MIN..=most)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("random values", [20, MAX_SIDE], |side| {
            rng.matrix(side, side, grid::RANGE)
        })
        .exposes("every-path-walked"),
        Large::new(
            "the largest values",
            vec![vec![grid::MAX; MAX_SIDE]; MAX_SIDE],
        )
        .exposes("every-path-walked"),
        Large::new("all zeros", vec![vec![0; MAX_SIDE]; MAX_SIDE]).exposes("every-path-walked"),
    ]
}

/// Walks every path.
fn brute(grid: Vec<Vec<i32>>) -> Option<i32> {
    let (rows, columns) = (grid.len(), grid[0].len());
    if rows + columns > 18 {
        return None;
    }
    let (mut ends, mut costs) = (vec![(0, 0, 0)], Vec::new());
    while let Some((row, col, before)) = ends.pop() {
        if row < rows && col < columns {
            let cost = before + grid[row][col];
            if (row + 1, col + 1) == (rows, columns) {
                costs.push(cost);
            }
            ends.extend([(row + 1, col, cost), (row, col + 1, cost)]);
        }
    }
    costs.into_iter().min()
}
