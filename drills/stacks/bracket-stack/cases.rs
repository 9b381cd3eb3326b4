/// Each choice closes some of the open brackets and then opens one, so the text is always balanced.
fn generate(draw: &mut Draw) -> String {
    let closings = draw.ints_like(0..=s::MAX_LEN / 2, 0..=9, |rng| {
        let (pairs, most) = (rng.len(0..=s::MAX_LEN / 2), rng.pick(&[1, 1, 2, 3]));
        rng.ints(pairs, 0..=most)
    });
    balanced(&closings)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("one deep nest", [3000, s::MAX_LEN], |len| {
            balanced(&vec![0; len / 2])
        })
        .exposes("scans-for-each-partner"),
        Large::new("random nesting", balanced(&rng.ints(s::MAX_LEN / 2, 0..=2))),
    ]
}

fn valid(s: String) -> Validity {
    let depth = s.chars().try_fold(0_usize, |depth, bracket| match bracket {
        '(' => Some(depth + 1),
        _ => depth.checked_sub(1),
    });
    require(depth == Some(0), "the brackets are balanced")
}

/// Walks away from each bracket until as many have closed as opened.
fn brute(s: String) -> Vec<i32> {
    let steps: Vec<i32> = s
        .chars()
        .map(|bracket| if bracket == '(' { 1 } else { -1 })
        .collect();
    let partner = |(mut at, &step): (i32, &i32)| {
        let mut depth = step;
        while depth != 0 {
            at += step;
            depth += steps[at as usize];
        }
        at
    };
    (0..).zip(&steps).map(partner).collect()
}

fn balanced(closings: &[i32]) -> String {
    let (mut s, mut depth) = (String::new(), 0);
    for &wanted in closings {
        let closed = depth.min(wanted as usize);
        s += &")".repeat(closed);
        s.push('(');
        depth = depth - closed + 1;
    }
    s + &")".repeat(depth)
}
