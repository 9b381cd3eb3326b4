use crate::kit::prelude::*;

const SIDE: usize = 12;
const WORDS: usize = 30_000;
const LONGEST: usize = 10;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<char>>, Vec<String>);
    type Answer = Vec<String>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        let alphabet = draw.pick(&["ab", "abc", "amyz", LOWERCASE]);
        let side = draw.pick(&[4, 4, 6, SIDE]);
        let board = draw.letter_board(side, alphabet);
        let families = draw.vec(1..=6, |draw| {
            let word = draw.path_word(&board, alphabet, LONGEST);
            let start = draw.int(1..=word.len() as i32) as usize;
            let cut = if draw.chance(0.3) { start } else { word.len() };
            [word[..cut].to_owned(), word]
        });
        (board, without_repeats(families.concat()))
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let shared_start = |side: usize| {
            let words =
                (0..side * side * 60).map(|_| format!("aaa{}", rng.text(4, &LOWERCASE[1..])));
            (
                vec![vec!['a'; side]; side],
                without_repeats(words.collect()),
            )
        };
        let growing = Large::growing("many words that start alike", [2, SIDE], shared_start);
        let board: Vec<Vec<char>> = (0..SIDE)
            .map(|_| rng.text(SIDE, LOWERCASE).chars().collect())
            .collect();
        let mut words: Vec<String> = lines(&board)
            .iter()
            .map(|line| line[..LONGEST].to_owned())
            .collect();
        words.extend((0..WORDS + 2000).map(|_| rng.text(4, LOWERCASE)));
        let mut words = without_repeats(words);
        words.truncate(WORDS);
        vec![
            growing.exposes("one-word-at-a-time"),
            Large::new("the most words", (board, words)),
        ]
    }

    fn valid((board, words): Self::Args) -> Validity {
        rectangle(board.iter().map(Vec::len), 1..=SIDE, 1..=SIDE)?;
        spelled_with("the board", &lines(&board).concat(), LOWERCASE)?;
        within("the number of words", words.len(), 1..=WORDS)?;
        all_distinct("the words", &words)?;
        words.iter().try_for_each(|word| {
            within("the length of a word", word.len(), 1..=LONGEST)?;
            spelled_with("a word", word, LOWERCASE)
        })
    }

    fn brute((board, mut words): Self::Args) -> Option<Self::Answer> {
        words.retain(|word| path_counts(&board, word).all(|count| count > 0));
        Some(words)
    }
}

fn without_repeats(mut words: Vec<String>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    words.retain(|word| seen.insert(word.clone()));
    words
}
