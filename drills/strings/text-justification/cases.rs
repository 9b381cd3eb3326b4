const WORD_LETTERS: &str = "abcdxyzAZ.,!?'-";

fn generate(draw: &mut Draw) -> (Vec<String>, i32) {
    let longest = draw.pick(&[2, 3, 5, 8, words::MAX_ITEM_LEN]);
    let words = draw.vec(1..=40, |draw| {
        draw.text_like(1..=longest, WORD_LETTERS, |rng| {
            let len = 1 + rng.below(longest);
            rng.text(len, WORD_LETTERS)
        })
    });
    let least = words.iter().map(String::len).max().unwrap_or(1) as i32;
    let room = draw.pick(&[2, 8, 15, 30]);
    (words, least + draw.uniform_int(0..=room))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut list = |shortest: usize, longest: usize| -> Vec<String> {
        let word = |_| {
            let len = shortest + rng.below(longest - shortest + 1);
            rng.text(len, WORD_LETTERS)
        };
        (0..words::MAX_LEN).map(word).collect()
    };
    let longest = words::MAX_ITEM_LEN;
    vec![
        Large::new("the widest lines", (list(1, longest), max_width::MAX)),
        Large::new("the most gaps", (list(1, 1), max_width::MAX)),
        Large::new("each word fills a line", (list(longest, longest), longest)),
    ]
}

fn small_space() -> Vec<(Vec<&'static str>, i32)> {
    every_pair(&every_list(&["a", "bc", "def"], 4), &[2, 3, 4, 6, 8])
}

fn valid(words: Vec<String>, width: usize) -> Validity {
    require(
        words.iter().all(|word| !word.contains(' ')),
        "no word has a space",
    )?;
    require(
        words.iter().all(|word| word.len() <= width),
        "no word is longer than maxWidth",
    )
}

/// Wraps the words, and then adds one space at a time to the gaps in turn.
fn brute(words: Vec<String>, width: usize) -> Vec<String> {
    let mut lines: Vec<Vec<String>> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.join(" ").len() + word.len() < width => line.push(word),
            _ => lines.push(vec![word]),
        }
    }
    let last = lines.len() - 1;
    for (at, line) in lines.iter_mut().enumerate() {
        let gaps = line.len() - 1;
        for turn in 0..width - line.join(" ").len() {
            let after = if at == last { gaps } else { turn % gaps.max(1) };
            line[after].push(' ');
        }
    }
    lines.iter().map(|line| line.join(" ")).collect()
}
