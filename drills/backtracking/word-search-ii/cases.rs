const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> (Vec<Vec<char>>, Vec<String>) {
    let alphabet = draw.pick(&["ab", "abc", "amyz", board::ALPHABET]);
    let side = draw.pick(&[4, 4, 6, board::MAX_SIDE]);
    let board = draw.letter_board(side, alphabet);
    let word_pairs = draw.vec(1..=6, |draw| {
        let word = draw.path_word(&board, alphabet, words::MAX_ITEM_LEN);
        let start = draw.int(1..=word.len() as i32) as usize;
        let cut = if draw.chance(0.3) { start } else { word.len() };
        [word[..cut].to_owned(), word]
    });
    (board, without_repeats(word_pairs.concat()))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let shared_start = |side: usize| {
        let words =
            (0..side * side * 60).map(|_| format!("aaa{}", rng.text(4, &board::ALPHABET[1..])));
        (
            vec![vec!['a'; side]; side],
            without_repeats(words.collect()),
        )
    };
    let growing = Large::growing(
        "many words that start alike",
        [2, board::MAX_SIDE],
        shared_start,
    );
    let board: Vec<Vec<char>> = (0..board::MAX_SIDE)
        .map(|_| rng.text(board::MAX_SIDE, board::ALPHABET).chars().collect())
        .collect();
    let mut words: Vec<String> = lines(&board)
        .iter()
        .map(|line| line[..words::MAX_ITEM_LEN].to_owned())
        .collect();
    words.extend((0..words::MAX_LEN + 2000).map(|_| rng.text(4, board::ALPHABET)));
    let mut words = without_repeats(words);
    words.truncate(words::MAX_LEN);
    vec![
        growing.exposes("one-word-at-a-time"),
        Large::new("the most words", (board, words)),
    ]
}

fn brute(board: Vec<Vec<char>>, mut words: Vec<String>) -> Vec<String> {
    words.retain(|word| path_counts(&board, word).all(|count| count > 0));
    words
}
