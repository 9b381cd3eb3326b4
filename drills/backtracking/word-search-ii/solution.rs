use std::collections::HashMap;

#[derive(Default)]
struct Trie {
    children: HashMap<char, Trie>,
    word: Option<String>,
}

impl Solution {
    pub fn find_words(mut board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
        let mut root = Trie::default();
        for word in words {
            let mut node = &mut root;
            for letter in word.chars() {
                node = node.children.entry(letter).or_default();
            }
            node.word = Some(word);
        }
        let mut found = Vec::new();
        for row in 0..board.len() {
            for col in 0..board[0].len() {
                explore(&mut board, row, col, &mut root, &mut found);
            }
        }
        found
    }
}

fn explore(
    board: &mut [Vec<char>],
    row: usize,
    col: usize,
    parent: &mut Trie,
    found: &mut Vec<String>,
) {
    let Some(&letter) = board.get(row).and_then(|line| line.get(col)) else {
        return;
    };
    let Some(node) = parent.children.get_mut(&letter) else {
        return;
    };
    found.extend(node.word.take());
    board[row][col] = '#';
    // A step below zero wraps round, and so fails the bounds check.
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    for (r, c) in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
        explore(board, r, c, node, found);
    }
    board[row][col] = letter;
    if node.children.is_empty() {
        parent.children.remove(&letter);
    }
}
