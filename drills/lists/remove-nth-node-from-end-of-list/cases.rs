fn large(rng: &mut Rng) -> Vec<Large> {
    let list = rng.distinct(head::MAX_LEN, head::RANGE);
    vec![
        Large::new("the head of a full list", (&list, head::MAX_LEN)),
        Large::new("the end of a full list", (&list, 1)),
    ]
}

fn brute(mut list: Vec<i32>, n: usize) -> Vec<i32> {
    list.remove(list.len() - n);
    list
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a long list", [30, 60_000], |len| {
        (rng.ints(len, 0..=9), len / 2)
    })]
}
