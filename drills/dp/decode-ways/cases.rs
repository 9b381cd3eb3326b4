fn generate(draw: &mut Draw) -> String {
    let mut s = draw.text_like(s::LEN, s::ALPHABET, |rng| {
        let len = rng.len(s::LEN);
        let pieces: &[&str] = &[
            "1", "1", "1", "2", "2", "2", "10", "20", "26", "27", "3", "4", "5", "6", "7", "8", "9",
        ];
        let mut digits = String::new();
        while digits.len() < len {
            digits += rng.pick(pieces);
        }
        if rng.chance(0.25) {
            digits.insert(rng.below(len + 1), '0');
        }
        digits
    });
    while !fits(&s) {
        s.pop();
    }
    s
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("nearly two billion ways", "1".repeat(45)).exposes("prefixes-solved-again"),
        Large::new(
            "many ways into a dead end",
            "12".repeat(21) + &"9".repeat(57) + "0",
        )
        .exposes("prefixes-solved-again"),
    ]
}

fn valid(s: String) -> Validity {
    require(fits(&s), "the answer for each substring fits in 32 bits")
}

fn brute(s: String) -> Option<i32> {
    (s.len() <= 16).then(|| spellings(&s))
}

/// Tries each letter at the front.
fn spellings(s: &str) -> i32 {
    let rests = (1..=26).filter_map(|letter| s.strip_prefix(&letter.to_string()));
    i32::from(s.is_empty()) + rests.map(spellings).sum::<i32>()
}

/// Whether no table overflows, in whichever direction it is filled.
fn fits(s: &str) -> bool {
    (0..s.len()).all(|start| {
        let (mut shorter, mut ways, mut tens) = (0, 1_i64, 0);
        s[start..].bytes().map(|digit| digit - b'0').all(|digit| {
            let paired = i64::from((10..=26).contains(&(tens + digit)));
            (shorter, ways, tens) = (
                ways,
                i64::from(digit > 0) * ways + paired * shorter,
                10 * digit,
            );
            i32::try_from(ways).is_ok()
        })
    })
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "a long text with one reading",
        [30, 30_000],
        |len| "27".repeat(len / 2),
    )]
}

fn small_space() -> Vec<String> {
    every_text("01267", 5)
}
