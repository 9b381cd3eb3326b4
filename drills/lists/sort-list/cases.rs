const CASE_COUNT: usize = 200;

fn large(rng: &mut Rng) -> Vec<Large> {
    let shuffled = |len| rng.ints(len, head::RANGE);
    vec![
        Large::growing("a long list", [1000, head::MAX_LEN], shuffled)
            .work_of(|n| n * n.log2())
            .exposes("inserted-one-by-one"),
        Large::new(
            "a list that is sorted already",
            Vec::from_iter(0..head::MAX_LEN as i32),
        ),
    ]
}

fn brute(mut list: Vec<i32>) -> Vec<i32> {
    list.sort_unstable();
    list
}
