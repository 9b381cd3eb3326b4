use grid::MAX_SIDE;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let palette = draw.pick(&[[1, 0], [1, 0], [0, 1]]);
    draw.board(grid::SIDE, grid::SIDE, &palette).cells
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("all land", [9, MAX_SIDE], |side| vec![vec![1; side]; side]),
        Large::new(
            "ragged coasts",
            paint(&rng.random_walls(MAX_SIDE, MAX_SIDE, 0.4), 1, 0),
        ),
    ]
}

/// Spreads the least label over each island, and counts the commonest.
fn brute(grid: Vec<Vec<i32>>) -> i32 {
    let (rows, columns, land) = (grid.len(), grid[0].len(), cells_with(&grid, 1));
    let (mut labels, mut before) = (Vec::from_iter(0..rows * columns), Vec::new());
    while labels != before {
        before.clone_from(&labels);
        for &(row, column) in &land {
            let at = row * columns + column;
            for (r, c) in sides((row, column), rows, columns) {
                if grid[r][c] == 1 {
                    labels[at] = labels[at].min(labels[r * columns + c]);
                }
            }
        }
    }
    let mut areas = vec![0; labels.len()];
    for (r, c) in land {
        areas[labels[r * columns + c]] += 1;
    }
    areas.into_iter().max().unwrap_or(0)
}
