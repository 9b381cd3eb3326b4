fn generate(draw: &mut Draw) -> (Vec<i32>, i32, i32) {
    // Equal values would hide a node in the wrong place.
    let list = match draw.chance(0.7) {
        true => draw.distinct(head::LEN, head::RANGE),
        false => draw.ints(head::LEN, head::RANGE),
    };
    let len = list.len() as i32;
    let [a, b] = [1, len].map(|end| {
        draw.int_like(1..=len, |rng| {
            if rng.chance(0.2) {
                end
            } else {
                rng.int(1..=len)
            }
        })
    });
    (list, a.min(b), a.max(b))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let list = rng.distinct(head::MAX_LEN, head::RANGE);
    vec![
        Large::new("all of a full list", (&list, 1, head::MAX_LEN)),
        Large::new("all but the ends", (&list, 2, head::MAX_LEN - 1)),
    ]
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "most of a long list",
        [30, 60_000],
        |len| (rng.ints(len, 0..=9), len / 10, len - len / 10),
    )]
}

fn small_space() -> Vec<(Vec<i32>, i32, i32)> {
    let mut inputs = Vec::new();
    for len in 1..=6 {
        for right in 1..=len {
            inputs.extend((1..=right).map(|left| (Vec::from_iter(11..11 + len), left, right)));
        }
    }
    inputs
}

fn brute(mut list: Vec<i32>, left: usize, right: usize) -> Vec<i32> {
    list[left - 1..right].reverse();
    list
}
