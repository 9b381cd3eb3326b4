use std::collections::{HashMap, VecDeque};

use grid::MAX_SIDE;

const KEYS: [char; 6] = ['a', 'b', 'c', 'd', 'e', 'f'];
const CASE_COUNT: usize = 400;

fn generate(draw: &mut Draw) -> Vec<String> {
    let mut board = draw.board(grid::SIDE, grid::SIDE, &['.', '#']);
    let area = board.cells.len() * board.cells[0].len();
    // Many keys on a big grid would cost much and show no more than the large cases do.
    let likely: &[i32] = if area > 150 {
        &[1, 2, 3]
    } else {
        &[0, 1, 2, 2, 2, 3, 3, 4, 5, 6, 6]
    };
    let keys = draw.int_like(0..=6, |rng| rng.pick(likely)) as usize;
    draw.place(&mut board, '@');
    for &key in KEYS.iter().take(keys.min((area - 1) / 2)) {
        draw.place(&mut board, key);
        draw.place(&mut board, key.to_ascii_uppercase());
    }
    lines(&board.cells)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let last = MAX_SIDE - 1;
    let open = vec![vec![false; MAX_SIDE]; MAX_SIDE];
    let far_apart = [
        (0, 0),
        (last, last),
        (0, last),
        (last, 0),
        (0, 15),
        (last, 15),
    ];
    let aside = [(5, 5), (5, 24), (24, 5), (24, 24), (10, 15), (20, 15)];
    // Each key is at the other end from the last, behind that one's lock.
    let ends = [(0, 5), (28, 24), (0, 3), (28, 26), (0, 1), (28, 28)];
    let before_the_next = [(28, 23), (0, 4), (28, 25), (0, 2), (28, 27), (0, 0)];
    vec![
        Large::growing("an open grid with the keys far apart", [2, 6], |keys| {
            with_keys(&open, (15, 15), &far_apart[..keys], &aside)
        })
        .work(16), // 2^6 sets of keys against 2^2
        Large::new(
            "one corridor, walked from end to end for each key",
            with_keys(
                &Rng::corridor(MAX_SIDE, MAX_SIDE),
                (14, 15),
                &ends,
                &before_the_next,
            ),
        ),
    ]
}

fn valid(grid: Vec<String>) -> Validity {
    let cells = grid.concat();
    require(cells.matches('@').count() == 1, "there is exactly one @")?;
    let keys = cells.matches(char::is_lowercase).count();
    let paired = KEYS.iter().enumerate().all(|(index, &key)| {
        let letters = [key, key.to_ascii_uppercase()];
        letters.map(|letter| cells.matches(letter).count()) == [usize::from(index < keys); 2]
    });
    require(
        paired,
        "the keys are the first letters, each once and each with one lock",
    )
}

fn published(grid: Vec<String>) -> bool {
    grid.concat().contains('a')
}

/// Every order of keys, with one search for each leg.
fn brute(grid: Vec<String>) -> Option<i32> {
    let grid: Vec<Vec<char>> = grid.iter().map(|row| row.chars().collect()).collect();
    let cells = grid.concat();
    let keys = cells.iter().filter(|cell| cell.is_lowercase()).count();
    let start = cells.iter().position(|&cell| cell == '@')?;
    let start = (start / grid[0].len(), start % grid[0].len());
    (cells.len() << keys <= 1000).then(|| best_order(&grid, start, "", keys).unwrap_or(-1))
}

fn with_keys(walls: &[Vec<bool>], start: Cell, keys: &[Cell], locks: &[Cell]) -> Vec<String> {
    let mut grid = paint(walls, '.', '#');
    grid[start.0][start.1] = '@';
    for ((key, lock), letter) in keys.iter().zip(locks).zip(KEYS) {
        grid[key.0][key.1] = letter;
        grid[lock.0][lock.1] = letter.to_ascii_uppercase();
    }
    lines(&grid)
}

fn best_order(grid: &[Vec<char>], from: Cell, held: &str, missing: usize) -> Option<i32> {
    if missing == 0 {
        return Some(0);
    }
    let (mut steps, mut queue) = (HashMap::from([(from, 0)]), VecDeque::from([from]));
    let mut totals = Vec::new();
    while let Some(cell) = queue.pop_front() {
        let (letter, here) = (grid[cell.0][cell.1], steps[&cell]);
        if letter.is_lowercase() && !held.contains(letter) {
            let rest = best_order(grid, cell, &format!("{held}{letter}"), missing - 1);
            totals.extend(rest.map(|rest| here + rest));
            continue;
        }
        for next in sides(cell, grid.len(), grid[0].len()) {
            let letter = grid[next.0][next.1];
            let locked = letter.is_uppercase() && !held.contains(letter.to_ascii_lowercase());
            if letter != '#' && !locked && !steps.contains_key(&next) {
                steps.insert(next, here + 1);
                queue.push_back(next);
            }
        }
    }
    totals.into_iter().min()
}
