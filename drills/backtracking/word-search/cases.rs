use board::MAX_SIDE;

const CASE_COUNT: usize = 500;

fn generate(draw: &mut Draw) -> (Vec<Vec<char>>, String) {
    let alphabet = draw.pick(&["ab", "ab", "ab", "abc", "aAzZ", "abcdefgXYZ"]);
    let board = draw.letter_board(MAX_SIDE, alphabet);
    let word = draw.path_word(&board, alphabet, word::MAX_LEN);
    (board, word)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut walled = [['A'; MAX_SIDE]; MAX_SIDE];
    (walled[5][5], walled[4][5], walled[5][4]) = ('B', 'C', 'C');
    let mixed: Vec<Vec<char>> = (0..MAX_SIDE)
        .map(|_| rng.text(MAX_SIDE, "abc").chars().collect())
        .collect();
    let winding = mixed[5]
        .iter()
        .rev()
        .chain(&mixed[4])
        .chain(mixed[3].iter().rev());
    let word: String = winding.take(word::MAX_LEN).collect();
    let mut letters: Vec<char> = board::ALPHABET.chars().collect();
    rng.shuffle(&mut letters);
    let unique: Vec<&[char]> = letters.chunks(MAX_SIDE).take(MAX_SIDE).collect();
    let top = unique[0][1..MAX_SIDE - 1].iter().rev();
    let left = unique.iter().map(|row| &row[0]);
    let rim: String = top.chain(left).chain(&unique[MAX_SIDE - 1][1..]).collect();
    vec![
        Large::new(
            "many paths that fail at the last letter",
            (walled, "AAAAAAAB"),
        ),
        Large::new("the longest word", (mixed, word)),
        Large::new("along three sides of the board", (unique, rim)),
    ]
}

fn brute(board: Vec<Vec<char>>, word: String) -> bool {
    path_counts(&board, &word).all(|count| count > 0)
}
