const CELLS: &str = ".#AZBCDEFGHIJKLMNOPQRSTUVWXY";
const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> Vec<String> {
    let palette: Vec<char> = CELLS.chars().take(draw.pick(&[3, 5, 28])).collect();
    let mut board = draw.board(grid::SIDE, grid::SIDE, &palette);
    draw.vec(0..=4, |draw| {
        let portal = draw.pick(&palette[2..]);
        draw.place(&mut board, portal)
    });
    lines(&board.cells)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mixed: Vec<String> = (0..grid::MAX_SIDE)
        .map(|_| rng.text(grid::MAX_SIDE, CELLS))
        .collect();
    vec![
        Large::growing("one letter everywhere", [20, grid::MAX_SIDE], |side| {
            vec!["Q".repeat(side); side]
        }),
        Large::new("every letter, at random", mixed),
    ]
}

/// One search of the joined rows for each letter.
fn brute(grid: Vec<String>) -> Vec<Vec<usize>> {
    let cells = grid.concat();
    let places = |letter| cells.match_indices(letter).map(|(at, _)| at).collect();
    UPPERCASE.chars().map(places).collect()
}
