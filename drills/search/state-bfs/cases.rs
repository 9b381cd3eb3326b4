use grid::MAX_SIDE;

const CASE_COUNT: usize = 400;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Cell, Cell) {
    let (mut grid, start, goal) = draw.maze_with_ends(MAX_SIDE);
    // A goal that is walled in makes a route save its crossing for the end.
    if draw.chance(0.5) {
        for (row, column) in sides(goal, grid.len(), grid[0].len()) {
            grid[row][column] = i32::from((row, column) != start);
        }
    }
    (grid, start, goal)
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("one winding corridor", [20, MAX_SIDE], |side| {
            (Maze::corridor(side), (0, 0), (side - 2, 0))
        })
        .exposes("search-per-wall"),
        Large::new("pillars, and a goal behind a thick wall", {
            let mut grid = Maze::open(MAX_SIDE);
            for row in grid.iter_mut().skip(1).step_by(2) {
                row.iter_mut().skip(1).step_by(2).for_each(|cell| *cell = 1);
            }
            grid[MAX_SIDE - 3].fill(1);
            grid[MAX_SIDE - 2].fill(1);
            (grid, (0, 0), (MAX_SIDE - 1, 0))
        }),
    ]
}

fn valid(grid: Vec<Vec<i32>>, start: Cell, goal: Cell) -> Validity {
    require_open(&grid, "the start and the goal", &[start, goal])
}

/// Plain distances from both ends, joined at each cell in turn.
fn brute(grid: Vec<Vec<i32>>, start: Cell, goal: Cell) -> Option<i32> {
    let (rows, columns, maze) = (grid.len(), grid[0].len(), Maze(grid));
    (maze.area() <= 200).then(|| {
        let (out, back) = (maze.steps_from(start), maze.steps_from(goal));
        let through = |at: usize| {
            let beside = || sides((at / columns, at % columns), rows, columns);
            let before = beside().filter_map(|(r, c)| out[r][c]).min()?;
            Some(before + 2 + beside().filter_map(|(r, c)| back[r][c]).min()?)
        };
        let routes = (0..maze.area()).filter_map(through);
        routes.chain(out[goal.0][goal.1]).min().unwrap_or(-1)
    })
}
