use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use matrix::MAX_SIDE;

const CASE_COUNT: usize = 600;

fn generate(draw: &mut Draw) -> Vec<String> {
    let palette: Vec<char> = ".#".chars().chain(UPPERCASE.chars()).collect();
    let mut grid = draw
        .board_like(matrix::SIDE, matrix::SIDE, &palette, propose)
        .cells;
    if grid[0][0] == '#' {
        grid[0][0] = '.';
    }
    lines(&grid)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let letters: Vec<char> = UPPERCASE.chars().collect();
    let mut maze = paint(&rng.maze(MAX_SIDE, MAX_SIDE), '.', '#');
    maze[MAX_SIDE - 1].fill('.');
    for &letter in &letters {
        for _ in 0..3 {
            maze[rng.below(MAX_SIDE)][rng.below(MAX_SIDE)] = letter;
        }
    }
    let mut corridor = paint(&Rng::corridor(MAX_SIDE, MAX_SIDE), '.', '#');
    corridor[MAX_SIDE - 1].fill('.');
    corridor[MAX_SIDE - 1][..MAX_SIDE - 1].fill('#');
    // Each of the first two is quick for code that is slow on the other.
    vec![
        Large::growing("many letters, and the goal walled in", [2, 11], |count| {
            let mut grid = vec![vec!['.'; 24]; 24];
            (grid[22][23], grid[23][22]) = ('#', '#');
            for (index, &letter) in letters[..count].iter().enumerate() {
                (grid[2][2 * index], grid[20][2 * index]) = (letter, letter);
            }
            lines(&grid)
        })
        .work(1)
        .exposes("portal-mask-in-state"),
        Large::growing("one letter nearly everywhere", [20, MAX_SIDE], |side| {
            let mut grid = vec![vec!['A'; side]; side];
            // Of all those portals, only the ones in the middle lead anywhere.
            (grid[side - 1][side - 2], grid[side - 2][side - 1]) = ('#', '#');
            (grid[side / 2][side / 3], grid[side - 1][side - 1]) = ('B', 'B');
            lines(&grid)
        })
        .exposes("portals-rescanned"),
        Large::new("one corridor through the whole grid", lines(&corridor)),
        Large::new("open floor", vec![".".repeat(MAX_SIDE); MAX_SIDE]),
        Large::new("a maze with every letter", lines(&maze)),
    ]
}

fn valid(grid: Vec<String>) -> Validity {
    require(!grid[0].starts_with('#'), "the top-left cell is not a wall")
}

/// The rule as it is stated: Dijkstra over the cell and the letters used.
fn brute(grid: Vec<String>) -> Option<i32> {
    let (rows, columns, cells) = (grid.len(), grid[0].len(), grid.concat().into_bytes());
    if cells.len() > 80 {
        return None;
    }
    let (mut done, mut heap) = (HashSet::new(), BinaryHeap::from([(Reverse(0), 0, 0_u32)]));
    while let Some((Reverse(moves), at, used)) = heap.pop() {
        if cells[at] == b'#' || !done.insert((at, used)) {
            continue;
        }
        if at == cells.len() - 1 {
            return Some(moves);
        }
        let steps = sides((at / columns, at % columns), rows, columns);
        heap.extend(steps.map(|(row, column)| (Reverse(moves + 1), row * columns + column, used)));
        if cells[at].is_ascii_uppercase() && used & (1 << (cells[at] - b'A')) == 0 {
            let twins = (0..cells.len()).filter(|&to| cells[to] == cells[at]);
            heap.extend(twins.map(|to| (Reverse(moves), to, used | (1 << (cells[at] - b'A')))));
        }
    }
    Some(-1)
}

/// Walls, then a few letters, each on a few cells or all over.
fn propose(rng: &mut Rng) -> Vec<Vec<usize>> {
    let (rows, columns) = rng.grid_size(matrix::SIDE, matrix::SIDE);
    if rows * columns > 12 && rng.chance(0.2) {
        return competing_passages(rng);
    }
    let mut cells = paint(&rng.walls(rows, columns), 0, 1);
    if rng.chance(0.9) {
        cells[rows - 1][columns - 1] = 0;
    }
    for _ in 0..rng.pick(&[0, 1, 1, 2, 2, 2, 3, 3, 4, 5]) {
        let letter = rng.boundary_int(2..=27) as usize;
        for _ in 0..rng.pick(&[1, 2, 2, 2, 3, 3, 4, rows * columns / 4]) {
            cells[rng.below(rows)][rng.below(columns)] = letter;
        }
        match rng.below(16) {
            0 => cells[0][0] = letter,
            1 => cells[rows - 1][columns - 1] = letter,
            _ => {}
        }
    }
    cells
}

/// Walled passages from letter to letter. A chain of short ones and one long one join the same
/// letters, so the route with the fewest moves is not the one with the fewest edges.
fn competing_passages(rng: &mut Rng) -> Vec<Vec<usize>> {
    let links = rng.len(2..=7);
    let letters = rng.distinct(links + 1, 2..=27);
    let mut passages: Vec<_> = (0..links).map(|link| (link, link + 1, 1)).collect();
    passages.push((0, links, links + rng.below(links)));
    for _ in 0..rng.below(3) {
        passages.push((rng.below(links), rng.below(links), 1 + rng.below(4)));
    }
    rng.shuffle(&mut passages);
    let mut line = vec![letters[0] as usize, 1];
    for (from, to, steps) in passages {
        let mut ends = [letters[from] as usize, letters[to] as usize];
        rng.shuffle(&mut ends);
        line.extend([&ends[..1], &vec![0; steps - 1], &[ends[1], 1]].concat());
    }
    line.push(letters[links] as usize);
    line.extend(vec![0; rng.below(3)]);
    match rng.chance(0.5) {
        true => vec![line],
        false => line.into_iter().map(|cell| vec![cell]).collect(),
    }
}
