fn generate(draw: &mut Draw) -> Vec<String> {
    let mut words = draw.prefix_words(words::LEN, words::MAX_ITEM_LEN);
    sort_by_alphabet(&mut words, draw.int(1..=28), draw.int(0..=28));
    let last = words.len() as i32 - 1;
    if last > 0 && draw.chance(0.45) {
        let place = draw.int(1..=last) as usize;
        let other = if draw.chance(0.5) {
            draw.int(0..=last) as usize
        } else {
            place - 1
        };
        words.swap(place, other);
    }
    words
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let start = rng.text(words::MAX_ITEM_LEN - 2, words::ALPHABET);
    let mut alike: Vec<String> = (0..words::MAX_LEN)
        .map(|_| start.clone() + &rng.text(2, words::ALPHABET))
        .collect();
    sort_by_alphabet(&mut alike, 11, 5);
    let mut ring: Vec<String> = words::ALPHABET.chars().rev().map(String::from).collect();
    let chain = Large::new("a chain of every letter", &ring);
    ring.push("z".to_owned());
    vec![
        Large::new("long words that differ at the end", alike),
        chain,
        Large::new("a cycle through every letter", ring),
    ]
}

/// Takes a rule from every pair of words, and tries the one order that a search gives.
fn brute(words: Vec<String>) -> String {
    let mut after = vec![Vec::new(); 128];
    for (index, word) in words.iter().enumerate() {
        for later in &words[index + 1..] {
            if let Some((a, b)) = word.bytes().zip(later.bytes()).find(|(a, b)| a != b) {
                after[usize::from(a)].push(i32::from(b));
            }
        }
    }
    let (used, codes) = (
        words.concat(),
        topological_order(&after).unwrap_or_default(),
    );
    let letters = codes.into_iter().map(|code| char::from(code as u8));
    let order: String = letters.filter(|&letter| used.contains(letter)).collect();
    sorts(&words, &order).map(|()| order).unwrap_or_default()
}

fn check(words: Vec<String>, expected: String, got: String) -> Validity {
    if expected.is_empty() {
        require(got.is_empty(), "the answer is empty when no order fits")
    } else {
        sorts(&words, &got)
    }
}

/// 29 is prime, so each `step` from 1 to 28 gives every letter a rank of its own.
fn sort_by_alphabet(words: &mut [String], step: i32, shift: i32) {
    let rank = |letter: u8| (i32::from(letter - b'a') * step + shift) % 29;
    words.sort_by_cached_key(|word| Vec::from_iter(word.bytes().map(rank)));
}

fn sorts(words: &[String], order: &str) -> Validity {
    let used = words.concat();
    let is_whole = used.chars().all(|letter| order.contains(letter))
        && order.chars().all(|letter| used.contains(letter));
    require(is_whole, "the answer has just the letters of the words")?;
    all_distinct("the letters of the answer", order.chars())?;
    let ranks = |word: &str| Vec::from_iter(word.chars().map(|letter| order.find(letter)));
    words.windows(2).try_for_each(|pair| {
        let rule = format!("your order puts {:?} before {:?}", pair[0], pair[1]);
        require(ranks(&pair[0]) <= ranks(&pair[1]), &rule)
    })
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "very many words",
        [30, 16_000],
        |count| {
            let mut words = Vec::from_iter((0..count).map(|_| rng.text(6, "abcdef")));
            sort_by_alphabet(&mut words, 11, 5);
            words
        },
    )]
}
