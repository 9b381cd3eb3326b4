fn generate(draw: &mut Draw) -> Vec<char> {
    let all = chars::ALPHABET.replace(' ', "");
    let alphabet = draw.pick(&["ab", "abA", "a123", all.as_str()]);
    let text = draw.text_like(chars::LEN, alphabet, |rng| {
        let runs = rng.len(1..=20);
        let longest = rng.pick(&[2, 4, 12, 12, 25]);
        let mut lengths = rng.ints(runs, 1..=longest);
        if rng.chance(0.05) {
            lengths[rng.below(runs)] = rng.int(99..=112);
        }
        let run = |len: i32| rng.text(1, alphabet).repeat(len as usize);
        lengths.into_iter().map(run).collect()
    });
    text.chars().collect()
}

fn small_space() -> Vec<Vec<char>> {
    every_list(&['a', 'b', '2'], 5)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let lengths = [9, 10, 11, 99, 100, 101, 256, 1000];
    let runs = LOWERCASE
        .chars()
        .zip(lengths)
        .flat_map(|(letter, len)| vec![letter; len]);
    vec![
        Large::new("one run throughout", vec!['z'; chars::MAX_LEN]),
        Large::new("lengths of one to four digits", Vec::from_iter(runs)),
        Large::new(
            "many short runs",
            Vec::from_iter(rng.text(chars::MAX_LEN, "a23").chars()),
        ),
    ]
}

fn valid(chars: Vec<char>) -> Validity {
    require(!chars.contains(&' '), "no character is a space")
}

fn brute(chars: Vec<char>) -> (usize, Vec<char>) {
    let encode = |run: &[char]| match run.len() {
        1 => run[0].to_string(),
        len => format!("{}{len}", run[0]),
    };
    let text: String = chars.chunk_by(|a, b| a == b).map(encode).collect();
    (text.len(), text.chars().collect())
}

fn check(
    _: Vec<char>,
    (count, encoded): (i32, Vec<char>),
    (got, chars): (i32, Vec<char>),
) -> Validity {
    require(got == count, "the count is the length of the encoding")?;
    require(
        chars.starts_with(&encoded[..count as usize]),
        "the encoding is at the front",
    )
}

/// The encoding is nearly as long as the input, so a copy of it shows in the space taken.
fn past_limits(rng: &mut Rng) -> Vec<Large> {
    let short_runs = |len: usize| Vec::from_iter(rng.text(len, "abcdef").chars());
    vec![Large::past_limits(
        "a long list of short runs",
        [30, 150_000],
        short_runs,
    )]
}
