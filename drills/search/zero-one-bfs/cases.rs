use grid::MAX_SIDE;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let board = draw.board_like(grid::SIDE, grid::SIDE, &[0, 1], |rng| {
        // A detour needs room to wind.
        let least = rng.pick(&[1, 1, 5, 7]);
        let (rows, columns) = rng.grid_size(least..=MAX_SIDE, least..=MAX_SIDE);
        let walls = match rng.below(4) {
            0 => rng.maze(rows, columns),
            1 => rng.random_walls(rows, columns, 0.5),
            _ => rng.walls(rows, columns),
        };
        paint(&walls, 0, 1)
    });
    from_a_free_cell(board.cells)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("costs at random", [30, MAX_SIDE], |side| {
            let costly = rng.random_walls(side, side, 0.7);
            from_a_free_cell(paint(&costly, 0, 1))
        }),
        Large::new("one free, winding corridor", Maze::corridor(MAX_SIDE - 1)),
        Large::new(
            "the highest cost",
            from_a_free_cell(vec![vec![1; MAX_SIDE]; MAX_SIDE]),
        ),
    ]
}

fn brute(grid: Vec<Vec<i32>>) -> Option<i32> {
    let maze = Maze(grid);
    (maze.area() <= 200).then(|| maze.costs_from((0, 0), Some).concat().pop()?)?
}

fn from_a_free_cell(mut grid: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    grid[0][0] = 0;
    grid
}
