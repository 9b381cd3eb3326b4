/// Each item is a number, with the operator and the opening brackets before it, and closing ones after.
fn generate(draw: &mut Draw) -> String {
    let (greatest, gaps) = (draw.pick(&[9, 30, 1000, i32::MAX]), draw.pick(&[1, 1, 3]));
    let gaps = &["", " ", "  "][..gaps];
    let (mut s, mut depth, mut room) = (String::new(), 0, i32::MAX);
    draw.vec(1..=40, |draw| {
        s += draw.pick(if s.is_empty() {
            &["", "", "-"]
        } else {
            &["+", "-", "-"]
        });
        for _ in 0..draw.pick(&[0, 0, 0, 1, 1, 2]) {
            s += draw.pick(gaps);
            s += "(";
            s += draw.pick(gaps);
            s += draw.pick(&["", "", "", "-"]);
            depth += 1;
        }
        let number = draw.int(0..=greatest).min(room);
        room -= number;
        s += &format!("{}{number}{}", draw.pick(gaps), draw.pick(gaps));
        for _ in 0..draw.pick(&[0, 0, 0, 1, 2]).min(depth) {
            s += ")";
            s += draw.pick(gaps);
            depth -= 1;
        }
    });
    s + &")".repeat(depth)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let nest = |depth: usize| "7-(".repeat(depth) + "2" + &")".repeat(depth);
    vec![
        Large::growing("many brackets", [6000, s::MAX_LEN], |len| {
            rng.long_expression(len, "-(dd + (-d-d))+ddd")
        }),
        Large::new("a deep nest", nest(400)),
        Large::new("the deepest nest", nest(s::MAX_LEN / 4 - 1)).optional(),
    ]
}

fn small_space() -> Vec<String> {
    every_text("1-()", 7)
}

fn valid(s: String) -> Validity {
    let (mut last, mut depth, mut is_sound) = (b'(', 0, true);
    for c in s.bytes().filter(|&c| c != b' ') {
        let after_value = last == b')' || last.is_ascii_digit();
        depth += i32::from(c == b'(') - i32::from(c == b')');
        is_sound &= depth >= 0
            && match c {
                b'(' => !after_value,
                b')' | b'+' => after_value,
                b'-' => after_value || last == b'(',
                _ => last != b')',
            };
        last = c;
    }
    require(
        is_sound && depth == 0 && !b"(+-".contains(&last),
        "the expression is well formed",
    )?;
    let mut sum = 0;
    for piece in s.split(['+', '-', '(', ')']) {
        if !piece.trim().is_empty() {
            sum += plain_number(piece.trim()).map_or(1 << 31, i64::from);
        }
    }
    require(
        sum < 1 << 31,
        "the numbers are written plainly, and their sum fits in 32 bits",
    )
}

fn brute(s: String) -> i32 {
    value(&s)
}

/// Splits at the last operator that is outside all brackets.
fn value(text: &str) -> i32 {
    let (text, mut depth) = (text.trim(), 0);
    for (at, c) in text.char_indices().rev() {
        match c {
            ')' => depth += 1,
            '(' => depth -= 1,
            '+' if depth == 0 => return value(&text[..at]) + value(&text[at + 1..]),
            '-' if depth == 0 => return value(&text[..at]) - value(&text[at + 1..]),
            _ => {}
        }
    }
    match text.strip_prefix('(') {
        Some(rest) => value(&rest[..rest.len() - 1]),
        None => text.parse().unwrap_or(0),
    }
}
