//! The boards and moves that several traces share.

use std::collections::HashMap;

use super::recording::Trace;
use crate::kit::grid::{Cell, sides};

impl Trace {
    /// An empty trace on a grid of numbers from 0 up, each drawn as that character of `symbols`.
    pub fn on_symbols(grid: &[Vec<i32>], symbols: &str) -> Self {
        let symbol = |&cell: &i32| symbols.chars().nth(cell as usize).unwrap_or('?');
        Self::on_grid(grid.iter().map(|row| row.iter().map(symbol)))
    }

    /// An empty trace on a snakes and ladders board. Each square shows its number and any jump.
    pub fn on_squares(board: &[Vec<i32>]) -> Self {
        let mut trace = Self::on_grid(board);
        for number in 1..=board.len().pow(2) {
            let (_, (r, c)) = square(board.len(), number);
            trace.board[r][c] = match board[r][c] {
                -1 => number.to_string(),
                jump => format!("{number}→{jump}"),
            };
        }
        trace
    }

    /// The cells of the board whose symbol is one of these.
    pub fn cells(&self, symbols: &str) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (r, row) in self.board.iter().enumerate() {
            let wanted = (0..row.len()).filter(|&c| symbols.contains(&row[c]));
            cells.extend(wanted.map(|c| (r, c)));
        }
        cells
    }

    /// A neighbour function that steps up, down, left or right onto cells with one of these symbols.
    pub fn steps_onto(&self, symbols: &str) -> impl Fn(&Cell) -> Vec<Cell> + use<> {
        let (board, symbols) = (self.board.clone(), symbols.to_owned());
        move |&from| {
            let all = sides(from, board.len(), board[0].len());
            all.filter(|&(r, c)| symbols.contains(&board[r][c]))
                .collect()
        }
    }

    /// The board with these numbers in their cells, and `other` in the rest.
    pub fn grid_of(&self, numbers: &[(Cell, i32)], other: i32) -> Vec<Vec<i32>> {
        let numbers: HashMap<Cell, i32> = numbers.iter().copied().collect();
        let row = |r| {
            (0..self.board[0].len())
                .map(|c| *numbers.get(&(r, c)).unwrap_or(&other))
                .collect()
        };
        (0..self.board.len()).map(row).collect()
    }

    /// Floods from each source in turn, and adds up each cell's distances and sources.
    pub fn flood_from_each(&mut self, sources: &[Cell], open: &str) -> [Vec<Vec<i32>>; 2] {
        let steps = self.steps_onto(open);
        let [mut total, mut reached] = [self.grid_of(&[], 0), self.grid_of(&[], 0)];
        for (&source, number) in sources.iter().zip(1..) {
            self.set_title(format!(
                "search {number} of {}, from {source:?}",
                sources.len()
            ));
            for ((r, c), distance) in self.flood([source], &steps) {
                if open.contains(&self.board[r][c]) {
                    total[r][c] += distance;
                    reached[r][c] += 1;
                }
            }
            self.accumulate("total", &total);
            self.accumulate("reached", &reached);
        }
        [total, reached]
    }
}

/// A square of an `n` by `n` board that snakes up from the bottom left, with its cell.
pub fn square(n: usize, number: usize) -> (usize, Cell) {
    let (row, step) = ((number - 1) / n, (number - 1) % n);
    (
        number,
        (n - 1 - row, if row % 2 == 0 { step } else { n - 1 - step }),
    )
}

/// The square on which each roll of the die from this one ends, after any jump.
pub fn rolls(board: &[Vec<i32>], from: usize) -> Vec<(usize, Cell)> {
    let n = board.len();
    let land = |rolled| {
        let (_, (r, c)) = square(n, rolled);
        square(n, usize::try_from(board[r][c]).unwrap_or(rolled))
    };
    (from + 1..=(from + 6).min(n * n)).map(land).collect()
}

/// The codes one click away: each dial up, then down.
pub fn dial_turns(code: &str) -> Vec<String> {
    let turn = |(at, digit): (usize, u8), by| {
        format!(
            "{}{}{}",
            &code[..at],
            (digit - b'0' + by) % 10,
            &code[at + 1..]
        )
    };
    code.bytes()
        .enumerate()
        .flat_map(|dial| [turn(dial, 1), turn(dial, 9)])
        .collect()
}

/// The words that differ from this one in one letter, in the order of that letter's place.
pub fn one_letter_from(word: &str, is_word: impl Fn(&String) -> bool) -> Vec<String> {
    let changes =
        |at| ('a'..='z').map(move |letter| format!("{}{letter}{}", &word[..at], &word[at + 1..]));
    (0..word.len())
        .flat_map(changes)
        .filter(|other| other != word && is_word(other))
        .collect()
}
