use grid::MAX_SIDE;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Cell, Cell) {
    draw.maze_with_ends(MAX_SIDE)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    // Heading straight for the goal gets there, but not by the shortest way.
    let mut scattered = paint(&rng.random_walls(MAX_SIDE, MAX_SIDE, 0.3), 0, 1);
    scattered[0].fill(0);
    scattered[MAX_SIDE - 1].fill(0);
    vec![
        Large::growing("an open grid, corner to corner", [40, MAX_SIDE], |side| {
            (Maze::open(side), (0, 0), (side - 1, side - 1))
        })
        .exposes("work-repeated"),
        Large::new(
            "one winding corridor",
            (Maze::corridor(MAX_SIDE), (MAX_SIDE - 2, 0), (0, 0)),
        ),
        Large::new(
            "walls at random",
            (scattered, (0, MAX_SIDE / 2), (MAX_SIDE - 1, MAX_SIDE / 2)),
        )
        .exposes("work-repeated"),
    ]
}

fn valid(grid: Vec<Vec<i32>>, start: Cell, goal: Cell) -> Validity {
    require_open(&grid, "the start and the goal", &[start, goal])
}

fn brute(grid: Vec<Vec<i32>>, start: Cell, goal: Cell) -> Option<i32> {
    let maze = Maze(grid);
    (maze.area() <= 200).then(|| maze.steps_from(start)[goal.0][goal.1].unwrap_or(-1))
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a long winding corridor", [7, 301], |side| {
            (Maze::corridor(side), (0, 0), (side - 1, 0))
        })
        .work_of(|n| n * n),
    ]
}
