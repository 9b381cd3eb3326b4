fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    draw.sorted_rows(0..=40, lists::RANGE)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("many lists of one node", [250, lists::MAX_LEN], |lists| {
            rng.sorted_rows(lists, 1, lists::RANGE)
        })
        .exposes("one-list-at-a-time"),
        Large::new(
            "the longest lists",
            rng.sorted_rows(
                lists::MAX_TOTAL_LEN / lists::MAX_ITEM_LEN,
                lists::MAX_ITEM_LEN,
                lists::RANGE,
            ),
        ),
    ]
}

fn brute(lists: Vec<Vec<i32>>) -> Vec<i32> {
    let mut all = lists.concat();
    all.sort_unstable();
    all
}
