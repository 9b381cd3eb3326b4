/// The parties are nearly equal, so that the order decides.
fn generate(draw: &mut Draw) -> String {
    draw.text_like(senate::LEN, senate::ALPHABET, |rng| {
        let (len, [few, many]) = (rng.len(senate::LEN), rng.pick(&[['R', 'D'], ['D', 'R']]));
        let mut parties = vec![few; len / 2];
        parties.resize(len + rng.below(2), many);
        let head_start = rng.pick(&[0, 0, len / 4, len / 3]);
        rng.shuffle(&mut parties[head_start..]);
        String::from_iter(parties)
    })
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("one party sits first", [30, 120_000], |len| {
            "R".repeat(len / 2) + &"D".repeat(len / 2)
        })
        .exposes("opponent-searched"),
    ]
}

/// Turns the circle, so that whoever acts is at the front.
fn brute(senate: String) -> String {
    let mut circle = senate.into_bytes();
    while let Some(next) = circle.iter().position(|&party| party != circle[0]) {
        circle.remove(next);
        circle.rotate_left(1);
    }
    String::from(if circle[0] == b'R' { "Radiant" } else { "Dire" })
}
