fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let list = draw.ints(head::LEN, head::RANGE);
    let cyclic = !list.is_empty() && draw.chance(0.45);
    let pos = if cyclic {
        draw.int(0..=list.len() as i32 - 1)
    } else {
        -1
    };
    (list, pos)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let list = rng.ints(head::MAX_LEN, head::RANGE);
    vec![
        Large::new("a long list that ends", (&list, -1)),
        Large::new("one long ring", (&list, 0)),
        Large::new("a long way to a short cycle", (&list, head::MAX_LEN - 2)),
    ]
}

fn brute(_: Vec<i32>, pos: i32) -> bool {
    pos >= 0
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a long ring", [30, 60_000], |len| {
        (rng.ints(len, 0..=9), 0)
    })]
}
