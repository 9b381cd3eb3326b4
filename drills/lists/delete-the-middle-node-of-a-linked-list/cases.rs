const CASE_COUNT: usize = 200;

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("a full list", [2000, head::MAX_LEN], |len| {
            rng.ints(len, head::RANGE)
        }),
        Large::new(
            "the greatest odd length",
            rng.ints(head::MAX_LEN - 1, head::RANGE),
        ),
    ]
}

fn brute(mut list: Vec<i32>) -> Vec<i32> {
    list.remove(list.len() / 2);
    list
}
