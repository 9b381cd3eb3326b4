use grid::MAX_SIDE;

fn generate(draw: &mut Draw) -> Vec<Vec<char>> {
    let board = draw.board_like(grid::SIDE, grid::SIDE, &['0', '1'], |rng| {
        let (rows, columns) = rng.grid_size(grid::SIDE, grid::SIDE);
        // The passages of a maze are one winding island, and its walls are many.
        let open = rng.below(2);
        paint(&rng.walls(rows, columns), open, 1 - open)
    });
    board.cells
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let chequered = |side: usize| -> Vec<Vec<char>> {
        let line = |row| {
            (0..side)
                .map(|column| ['1', '0'][(row + column) % 2])
                .collect()
        };
        (0..side).map(line).collect()
    };
    vec![
        Large::growing("a chequerboard", [50, MAX_SIDE], chequered),
        Large::new("all land", vec![vec!['1'; MAX_SIDE]; MAX_SIDE]),
        Large::new(
            "ragged coasts",
            paint(&rng.random_walls(MAX_SIDE, MAX_SIDE, 0.4), '1', '0'),
        ),
    ]
}

/// Each land cell starts as an island, and each shared side merges two labels.
fn brute(grid: Vec<Vec<char>>) -> i32 {
    let (rows, columns, cells) = (grid.len(), grid[0].len(), grid.concat());
    let land = || (0..cells.len()).filter(|&at| cells[at] == '1');
    let mut labels: Vec<usize> = (0..cells.len()).collect();
    for at in land() {
        for (row, column) in sides((at / columns, at % columns), rows, columns) {
            let (kept, merged) = (labels[at], labels[row * columns + column]);
            if grid[row][column] == '1' && kept != merged {
                let alike = labels.iter_mut().filter(|label| **label == merged);
                alike.for_each(|label| *label = kept);
            }
        }
    }
    land().filter(|&at| labels[at] == at).count() as i32
}
