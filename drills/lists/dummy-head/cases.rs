const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let list = draw.ints(head::LEN, head::RANGE);
    let present = !list.is_empty() && draw.chance(0.85);
    let x = if present {
        draw.pick(&list)
    } else {
        draw.int(x::RANGE)
    };
    (list, x)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("half of the nodes go", (rng.ints(head::MAX_LEN, 0..=1), 1)),
        Large::new(
            "all of a long list goes",
            (vec![head::MAX; head::MAX_LEN], x::MAX),
        ),
    ]
}

fn brute(mut list: Vec<i32>, x: i32) -> Vec<i32> {
    list.retain(|&value| value != x);
    list
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a long list", [30, 60_000], |len| {
        (rng.ints(len, 0..=1), 1)
    })]
}
