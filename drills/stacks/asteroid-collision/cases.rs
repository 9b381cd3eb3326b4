fn generate(draw: &mut Draw) -> Vec<i32> {
    let greatest = draw.pick(&[2, 4, 9, asteroids::MAX]);
    draw.vec(asteroids::LEN, |draw| {
        draw.int(1..=greatest) * draw.pick(&[1, -1])
    })
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let head_on = |len: usize| [vec![7; len / 2], vec![-7; len / 2]].concat();
    let mut random = rng.ints(asteroids::MAX_LEN, asteroids::RANGE);
    random.retain(|&value| value != 0);
    vec![
        Large::growing(
            "two streams meet head on",
            [200, asteroids::MAX_LEN],
            head_on,
        )
        .exposes("searches-again"),
        Large::new("random asteroids", random),
    ]
}

fn small_space() -> Vec<Vec<i32>> {
    every_list(&[1, -1, 2, -2], 4)
}

fn valid(asteroids: Vec<i32>) -> Validity {
    require(!asteroids.contains(&0), "no value is 0")
}

/// Settles the rightmost collision until there is none.
fn brute(mut row: Vec<i32>) -> Vec<i32> {
    while let Some(at) = row.windows(2).rposition(|pair| pair[0] > 0 && pair[1] < 0) {
        let lead = row[at] + row[at + 1];
        if lead >= 0 {
            row.remove(at + 1);
        }
        if lead <= 0 {
            row.remove(at);
        }
    }
    row
}
