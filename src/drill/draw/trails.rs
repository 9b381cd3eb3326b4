//! Trails: paths on a grid that use no cell twice, and the words that they spell.

use super::{Dice, Draw};
use crate::drill::grid::{Cell, sides};

/// Backtracking is exponential, so a drawn word ends before more trails than this spell it.
const MOST_TRAILS: usize = 150;

impl Draw {
    /// A grid of up to `side` rows and columns, with letters spread evenly.
    pub fn letter_board(&mut self, side: usize, alphabet: &str) -> Vec<Vec<char>> {
        let letters: Vec<char> = alphabet.chars().collect();
        let propose = |dice: &mut Dice| {
            let (rows, columns) = dice.grid_size(1..=side, 1..=side);
            let row = |_| (0..columns).map(|_| dice.below(letters.len())).collect();
            (0..rows).map(row).collect()
        };
        self.board_like(1..=side, 1..=side, &letters, propose).cells
    }

    /// A word that a trail spells, or nearly: one with a wrong letter, a reused cell or a leap.
    pub fn trail_word(&mut self, board: &[Vec<char>], alphabet: &str, longest: usize) -> String {
        let mut word = self.text_like(1..=longest, alphabet, |dice| {
            dice.near_trail(board, alphabet, longest)
        });
        let affordable = trail_counts(board, &word)
            .take_while(|&count| count <= MOST_TRAILS)
            .count();
        word.truncate(affordable.max(1));
        word
    }
}

/// How many trails spell each prefix of the word, from its first letter to all of it.
pub fn trail_counts(board: &[Vec<char>], word: &str) -> impl Iterator<Item = usize> {
    word.chars().scan(vec![Vec::new()], |trails, letter| {
        *trails = longer_trails(trails, board, &letter);
        Some(trails.len())
    })
}

/// Each way to go on to a cell that holds `wanted`. An empty trail may start anywhere.
pub fn longer_trails<T: PartialEq>(
    trails: &[Vec<Cell>],
    grid: &[Vec<T>],
    wanted: &T,
) -> Vec<Vec<Cell>> {
    let (rows, columns) = (grid.len(), grid[0].len());
    let mut longer = Vec::new();
    for trail in trails {
        let next: Vec<Cell> = match trail.last() {
            Some(&last) => sides(last, rows, columns).collect(),
            None => (0..rows * columns)
                .map(|index| (index / columns, index % columns))
                .collect(),
        };
        let fits = |cell: &Cell| grid[cell.0][cell.1] == *wanted && !trail.contains(cell);
        longer.extend(
            next.into_iter()
                .filter(fits)
                .map(|cell| [&trail[..], &[cell]].concat()),
        );
    }
    longer
}

impl Dice {
    fn near_trail(&mut self, board: &[Vec<char>], alphabet: &str, longest: usize) -> String {
        let (rows, columns) = (board.len(), board[0].len());
        let len = 1 + self.below(longest.min(rows * columns + 1));
        let (reuses, leaps) = self.pick(&[(false, 0.0), (false, 0.0), (true, 0.0), (false, 0.3)]);
        let mut trail = vec![(self.below(rows), self.below(columns))];
        while trail.len() < len {
            let (row, column) = trail[trail.len() - 1];
            let mut next: Vec<Cell> = sides((row, column), rows, columns).collect();
            if self.chance(leaps) {
                // A diagonal step, or one round an edge of the board.
                next = vec![
                    ((row + 1) % rows, (column + 1) % columns),
                    ((row + rows - 1) % rows, column),
                    (row, (column + columns - 1) % columns),
                ];
            }
            next.retain(|cell| reuses || !trail.contains(cell));
            if next.is_empty() {
                break;
            }
            trail.push(self.pick(&next));
        }
        let mut word: String = trail
            .iter()
            .map(|&(row, column)| board[row][column])
            .collect();
        if self.chance(0.35) {
            let place = self.below(word.len() + 1);
            word.insert_str(place, &self.text(1, alphabet));
        }
        word
    }
}
