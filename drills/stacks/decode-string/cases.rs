/// Each item is a letter, with brackets opened before it and closed after it.
fn generate(draw: &mut Draw) -> String {
    let (mut s, mut counts) = (String::new(), Vec::new());
    draw.vec(1..=12, |draw| {
        for _ in 0..draw.pick(&[0, 0, 1, 1, 1, 2]) {
            let count = draw.pick(&[1, 2, 2, 2, 2, 3, 3, 4, 9, 10, 12, 21]);
            let copies = count * counts.iter().product::<usize>();
            if copies <= 40 && s.len() + counts.len() + 5 <= s::MAX_LEN {
                s += &format!("{count}[");
                counts.push(count);
            }
        }
        if s.len() + counts.len() < s::MAX_LEN {
            s.push(draw.pick(&['a', 'b', 'c', 'd', 'z']));
        }
        for _ in 0..draw.pick(&[0, 0, 1, 1, 2]) {
            s.extend(counts.pop().map(|_| ']'));
        }
    });
    s + &"]".repeat(counts.len())
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("the longest answer", "100[100[2[abcde]]]"),
        Large::new("the greatest counts", "x300[300[a]bc]y109[z]"),
        Large::new("the deepest nest", "3[3[3[3[3[3[3[3[3[abc]]]]]]]]]"),
    ]
}

fn small_space() -> Vec<String> {
    every_text("a2[]", 7)
}

fn valid(s: String) -> Validity {
    require(
        brute(s).is_some(),
        "each pair of brackets has a count from 1 to 300 and a text, and the answer has at most 100,000 letters",
    )
}

/// Writes out the part that opens last, until there is none. `None` if the text is illegal.
fn brute(mut s: String) -> Option<String> {
    const LONGEST: usize = 100_000;
    while let Some((before, rest)) = s.rsplit_once('[') {
        let (inside, after) = rest.split_once(']')?;
        let start = before.trim_end_matches(char::is_numeric);
        let count = plain_number(&before[start.len()..])? as usize;
        if !(1..=300).contains(&count) || !(1..=LONGEST).contains(&(count * inside.len())) {
            return None;
        }
        s = [start, &inside.repeat(count), after].concat();
    }
    (s.len() <= LONGEST && s.chars().all(char::is_lowercase)).then_some(s)
}
