fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, usize) {
    let rows = draw.sorted_rows(1..=40, rows::RANGE);
    let total = rows.concat().len() as i32;
    let m = draw.uniform_int(1..=total + 2);
    (rows, m as usize)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("many short rows", [300, rows::MAX_LEN], |rows| {
            (rng.sorted_rows(rows, 3, rows::RANGE), 3 * rows)
        })
        .exposes("scans-all-rows"),
        Large::new(
            "a few long rows",
            (
                rng.sorted_rows(3, rows::MAX_TOTAL_LEN / 3, -99..=99),
                rows::MAX_TOTAL_LEN / 2,
            ),
        ),
    ]
}

fn brute(rows: Vec<Vec<i32>>, m: usize) -> Vec<i32> {
    let mut all = rows.concat();
    all.sort_unstable();
    all.truncate(m);
    all
}
