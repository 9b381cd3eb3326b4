use std::ops::Range;

fn generate(draw: &mut Draw) -> (String, String) {
    let alphabet = draw.pick(&["ab", "abc", "aAzZ", "abcdef", s::ALPHABET]);
    let mut s = draw.text(s::LEN, alphabet);
    let t = draw.text_like(t::LEN, alphabet, |rng| {
        let most = rng.pick(&[2, 3, 5, s.len()]);
        let len = 1 + rng.below(most);
        if rng.chance(0.2) {
            return rng.text(len, alphabet);
        }
        let mut chosen: Vec<char> = s.chars().collect();
        rng.shuffle(&mut chosen);
        chosen.into_iter().take(len).collect()
    });
    // Cutting s short of its second shortest window leaves only the first.
    if let Some(second) = shortest_windows(&s, &t).get(1) {
        s.truncate(second.end - 1);
    }
    (s, t)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let growing = Large::growing("long windows everywhere", [3000, s::MAX_LEN], |len| {
        let (mut s, t) = (rng.text(len, "abAB"), rng.text(len / 4, "abAB"));
        for tied in shortest_windows(&s, &t).iter().skip(1) {
            s.replace_range(tied.end - 1..tied.end, "z");
        }
        (s, t)
    });
    let s = rng.text(s::MAX_LEN, "xyz");
    let reversed: String = s.chars().rev().collect();
    vec![
        growing.exposes("every-start-tried"),
        Large::new("every letter is needed", (s, reversed)),
    ]
}

fn valid(s: String, t: String) -> Validity {
    require(
        shortest_windows(&s, &t).len() <= 1,
        "only one window is shortest",
    )
}

fn brute(s: String, t: String) -> String {
    let window = shortest_windows(&s, &t).pop().unwrap_or_default();
    s[window].to_owned()
}

/// From left to right. The window from a start ends at the last copy that any letter needs.
fn shortest_windows(s: &str, t: &str) -> Vec<Range<usize>> {
    let mut letters: Vec<u8> = t.bytes().collect();
    letters.sort_unstable();
    let mut ends = vec![0; s.len()];
    for copies in letters.chunk_by(|a, b| a == b) {
        let places: Vec<usize> = s
            .match_indices(char::from(copies[0]))
            .map(|(at, _)| at)
            .collect();
        let mut passed = 0;
        for (start, end) in ends.iter_mut().enumerate() {
            let Some(last) = places.get(passed + copies.len() - 1) else {
                ends.truncate(start);
                break;
            };
            *end = (last + 1).max(*end);
            passed += usize::from(places[passed] == start);
        }
    }
    let windows = ends.iter().enumerate().map(|(start, &end)| start..end);
    let least = windows.clone().map(|window| window.len()).min();
    windows
        .filter(|window| Some(window.len()) == least)
        .collect()
}
