use crate::kit::prelude::*;

const SIDE: usize = 6;
const LONGEST: usize = 15;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<char>>, String);
    type Answer = bool;

    const GENERATED: usize = 500;

    fn generate(draw: &mut Draw) -> Self::Args {
        let alphabet = draw.pick(&["ab", "ab", "ab", "abc", "aAzZ", "abcdefgXYZ"]);
        let board = draw.letter_board(SIDE, alphabet);
        let word = draw.path_word(&board, alphabet, LONGEST);
        (board, word)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let mut walled = [['A'; SIDE]; SIDE];
        (walled[5][5], walled[4][5], walled[5][4]) = ('B', 'C', 'C');
        let mixed: Vec<Vec<char>> = (0..SIDE)
            .map(|_| rng.text(SIDE, "abc").chars().collect())
            .collect();
        let winding = mixed[5]
            .iter()
            .rev()
            .chain(&mixed[4])
            .chain(mixed[3].iter().rev());
        let word: String = winding.take(LONGEST).collect();
        let mut letters: Vec<char> = [LOWERCASE, UPPERCASE].concat().chars().collect();
        rng.shuffle(&mut letters);
        let unique: Vec<&[char]> = letters.chunks(SIDE).take(SIDE).collect();
        let top = unique[0][1..SIDE - 1].iter().rev();
        let left = unique.iter().map(|row| &row[0]);
        let rim: String = top.chain(left).chain(&unique[SIDE - 1][1..]).collect();
        vec![
            Large::new(
                "many paths that fail at the last letter",
                (walled, "AAAAAAAB"),
            ),
            Large::new("the longest word", (mixed, word)),
            Large::new("along three sides of the board", (unique, rim)),
        ]
    }

    fn valid((board, word): Self::Args) -> Validity {
        let letters = [LOWERCASE, UPPERCASE].concat();
        rectangle(board.iter().map(Vec::len), 1..=SIDE, 1..=SIDE)?;
        within("the length of the word", word.len(), 1..=LONGEST)?;
        spelled_with("the board", &lines(&board).concat(), &letters)?;
        spelled_with("the word", &word, &letters)
    }

    fn brute((board, word): Self::Args) -> Option<Self::Answer> {
        Some(path_counts(&board, &word).all(|count| count > 0))
    }
}
