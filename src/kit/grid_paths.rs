//! Paths on a grid that use no cell twice, and the words that they spell.

use super::grid::{Cell, sides};
use crate::random::{Draw, Rng};

/// Backtracking is exponential, so a drawn word ends before more paths than this spell it.
const MOST_PATHS: usize = 150;

impl Draw {
    /// A grid of up to `side` rows and columns, with uniformly random letters.
    pub fn letter_board(&mut self, side: usize, alphabet: &str) -> Vec<Vec<char>> {
        let letters: Vec<char> = alphabet.chars().collect();
        let propose = |rng: &mut Rng| {
            let (rows, columns) = rng.grid_size(1..=side, 1..=side);
            let row = |_| (0..columns).map(|_| rng.below(letters.len())).collect();
            (0..rows).map(row).collect()
        };
        self.board_like(1..=side, 1..=side, &letters, propose).cells
    }

    /// A word that a path spells, or nearly: one with a wrong letter, a reused cell or an illegal step.
    pub fn path_word(&mut self, board: &[Vec<char>], alphabet: &str, longest: usize) -> String {
        let mut word = self.text_like(1..=longest, alphabet, |rng| {
            rng.nearly_spelled_word(board, alphabet, longest)
        });
        let affordable = path_counts(board, &word)
            .take_while(|&count| count <= MOST_PATHS)
            .count();
        word.truncate(affordable.max(1));
        word
    }
}

/// How many paths spell each prefix of the word, from its first letter to all of it.
pub fn path_counts(board: &[Vec<char>], word: &str) -> impl Iterator<Item = usize> {
    word.chars().scan(vec![Vec::new()], |paths, letter| {
        *paths = extend_paths(paths, board, &letter);
        Some(paths.len())
    })
}

/// Each path, extended in every way by a cell that holds `wanted`. An empty path may start anywhere.
pub fn extend_paths<T: PartialEq>(
    paths: &[Vec<Cell>],
    grid: &[Vec<T>],
    wanted: &T,
) -> Vec<Vec<Cell>> {
    let (rows, columns) = (grid.len(), grid[0].len());
    let mut longer = Vec::new();
    for path in paths {
        let next: Vec<Cell> = match path.last() {
            Some(&last) => sides(last, rows, columns).collect(),
            None => (0..rows * columns)
                .map(|index| (index / columns, index % columns))
                .collect(),
        };
        let fits = |cell: &Cell| grid[cell.0][cell.1] == *wanted && !path.contains(cell);
        longer.extend(
            next.into_iter()
                .filter(fits)
                .map(|cell| [&path[..], &[cell]].concat()),
        );
    }
    longer
}

impl Rng {
    fn nearly_spelled_word(
        &mut self,
        board: &[Vec<char>],
        alphabet: &str,
        longest: usize,
    ) -> String {
        let (rows, columns) = (board.len(), board[0].len());
        let len = 1 + self.below(longest.min(rows * columns + 1));
        let (reuses, illegal_steps) =
            self.pick(&[(false, 0.0), (false, 0.0), (true, 0.0), (false, 0.3)]);
        let mut path = vec![(self.below(rows), self.below(columns))];
        while path.len() < len {
            let (row, column) = path[path.len() - 1];
            let mut next: Vec<Cell> = sides((row, column), rows, columns).collect();
            if self.chance(illegal_steps) {
                // A diagonal step, or one that wraps around an edge of the board.
                next = vec![
                    ((row + 1) % rows, (column + 1) % columns),
                    ((row + rows - 1) % rows, column),
                    (row, (column + columns - 1) % columns),
                ];
            }
            next.retain(|cell| reuses || !path.contains(cell));
            if next.is_empty() {
                break;
            }
            path.push(self.pick(&next));
        }
        let mut word: String = path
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
