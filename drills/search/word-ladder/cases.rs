/// Letters as numbers from 0.
type Word = Vec<usize>;

const CASE_COUNT: usize = 400;

fn generate(draw: &mut Draw) -> (String, String, Vec<String>) {
    // As the rows of a grid, all the words can lose a position together.
    let alphabet: Vec<char> = begin_word::ALPHABET.chars().collect();
    let board = draw.board_like(2..=100, begin_word::LEN, &alphabet, propose);
    let mut words = lines(&board.cells);
    let (begin, mut end) = (words.remove(0), words.remove(0));
    if begin == end {
        end.replace_range(..1, if begin.starts_with('a') { "b" } else { "a" });
    }
    words.retain(|word| *word != end);
    let listed = [(&end, !draw.chance(0.12)), (&begin, draw.chance(0.25))];
    for (word, _) in listed.into_iter().filter(|&(_, listed)| listed) {
        draw.insert_anywhere(&mut words, word.clone());
    }
    if words.is_empty() {
        words.push(begin.clone());
    }
    (begin, end, without_repeats(words))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let digits = |n: i32| {
        (0..4)
            .map(|place| 17 + (n / 9_i32.pow(place) % 9) as usize)
            .collect()
    };
    let short_words = rng
        .distinct(word_list::MAX_LEN, 1..=9_i32.pow(4) - 1)
        .into_iter()
        .map(digits);
    let short_words: Vec<Word> = short_words.collect();
    vec![
        Large::growing(
            "ten long ladders, of which one arrives",
            [200, word_list::MAX_LEN],
            |words| ladders(rng, 10, words / 10),
        )
        .exposes("word-list-rescanned"),
        Large::new(
            "one ladder through the whole list",
            ladders(rng, 1, word_list::MAX_LEN),
        ),
        Large::new(
            "the most short words, each with many neighbours",
            to_args(rng, &digits(0), short_words),
        ),
    ]
}

fn valid(begin: String, end: String, _: Vec<String>) -> Validity {
    require(begin != end, "beginWord and endWord differ")
}

/// Compares every pair, and shortens ladders until none changes.
fn brute(begin: String, end: String, words: Vec<String>) -> Option<i32> {
    let adjacent = |a: &str, b: &str| a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count() == 1;
    let first = |word: &String| adjacent(&begin, word).then_some(2);
    let mut lengths: Vec<Option<i32>> = words.iter().map(first).collect();
    loop {
        let before = lengths.clone();
        for (word, length) in words.iter().zip(&mut lengths) {
            let reached = words
                .iter()
                .zip(&before)
                .filter(|(_, length)| length.is_some());
            let near = reached.filter(|(other, _)| adjacent(word, other));
            let through = near.filter_map(|(_, length)| Some((*length)? + 1));
            *length = through.chain(*length).min();
        }
        if lengths == before {
            let at = words.iter().position(|word| *word == end);
            return Some(at.and_then(|at| lengths[at]).unwrap_or(0));
        }
    }
}

/// The first word, the last, then the rest. Each is a change to an earlier one, in few letters so
/// that ladders cross, or in all. A double change or a swap makes a near miss.
fn propose(rng: &mut Rng) -> Vec<Word> {
    let length = rng.pick(&[1, 2, 2, 3, 3, 3, 4, 4, 5, 7, begin_word::MAX_LEN]);
    let mut letters: Word = (0..26).collect();
    if rng.chance(0.8) {
        rng.shuffle(&mut letters);
        letters.truncate(rng.pick(&[2, 3, 3, 4]));
    }
    let mut words: Vec<Word> = vec![(0..length).map(|_| rng.pick(&letters)).collect()];
    let (branching, missing) = (rng.pick(&[0.0, 0.2, 0.7]), rng.pick(&[0.0, 0.0, 0.1, 0.3]));
    let count = 2 + rng.len(0..=40) * 3 / 2;
    for _ in 0..count * 3 {
        let mut word = match rng.chance(branching) {
            true => rng.pick(&words),
            false => words[words.len() - 1].clone(),
        };
        word[rng.below(length)] = rng.pick(&letters);
        match rng.chance(missing).then(|| rng.below(3)) {
            Some(0) => word.swap(rng.below(length), rng.below(length)),
            Some(1) => word.rotate_left(1),
            Some(_) => word[rng.below(length)] = rng.pick(&letters),
            None => {}
        }
        if words.len() < count && !words.contains(&word) {
            words.push(word);
        }
    }
    let last = words.len() - 1;
    words.swap(last.min(1), last);
    rng.shuffle(&mut words[(last + 1).min(2)..]);
    words
}

/// Ladders from one word. Positions change in turn, so there is hardly a short cut.
fn ladders(rng: &mut Rng, count: usize, rungs: usize) -> (String, String, Vec<String>) {
    let begin = vec![0; begin_word::MAX_LEN];
    let mut words = Vec::new();
    for ladder in 0..count {
        let mut word = begin.clone();
        for position in (ladder..ladder + rungs).map(|rung| rung % begin_word::MAX_LEN) {
            word[position] = (word[position] + 1 + rng.below(25)) % 26;
            words.push(word.clone());
        }
    }
    to_args(rng, &begin, words)
}

/// The last of the words is the one to reach.
fn to_args(rng: &mut Rng, begin: &Word, words: Vec<Word>) -> (String, String, Vec<String>) {
    let text = |word: &Word| -> String {
        word.iter()
            .map(|&letter| char::from(b'a' + letter as u8))
            .collect()
    };
    let mut list: Vec<String> = words.iter().map(text).collect();
    let end = list[list.len() - 1].clone();
    list.sort_unstable();
    list.dedup();
    rng.shuffle(&mut list);
    (text(begin), end, list)
}
