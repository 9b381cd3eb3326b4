const ITEMS: usize = n::MAX as usize;

fn generate(draw: &mut Draw) -> CallArgs<i32> {
    let n = draw.len(1..=24);
    let item = |draw: &mut Draw| draw.int_like(0..=n as i32 - 1, |rng| rng.below(n) as i32);
    let calls = draw.vec_like(
        1..=100,
        |rng| vec![(); n + rng.below(3 * n)],
        |draw, ()| (draw.pick(&["unite", "same"]), item(draw), item(draw)),
    );
    with_items(n, calls)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    // One chain for each way round that a merge may link its roots.
    let chains = |n: usize| {
        let half = n as i32 / 2;
        let links = (1..half).flat_map(|item| {
            [
                ("unite", item - 1, item),
                ("unite", half + item, half + item - 1),
            ]
        });
        with_items(n, links.chain(vec![("same", 0, half); n]))
    };
    let mut item = || rng.below(ITEMS) as i32;
    let random = (0..calls::MAX_LEN).map(|call| (["unite", "same"][call % 2], item(), item()));
    vec![
        Large::growing("two long chains", [160, ITEMS], chains).exposes("tall-trees"),
        Large::new("the most calls", with_items(ITEMS, random)),
    ]
}

fn brute(calls: Vec<String>, lists: Vec<Vec<i32>>) -> Vec<Option<bool>> {
    let mut labels: Vec<i32> = (0..lists[0][0]).collect();
    let mut answers = vec![None];
    for (call, pair) in calls.iter().zip(&lists).skip(1) {
        let (a, b) = (labels[pair[0] as usize], labels[pair[1] as usize]);
        if call == "unite" {
            labels
                .iter_mut()
                .filter(|label| **label == b)
                .for_each(|label| *label = a);
        }
        answers.push(Some(if call == "unite" { a != b } else { a == b }));
    }
    answers
}

fn with_items<'m>(n: usize, calls: impl IntoIterator<Item = (&'m str, i32, i32)>) -> CallArgs<i32> {
    let calls = calls.into_iter().map(|(method, a, b)| (method, vec![a, b]));
    call_args("UnionFind", vec![n as i32], calls.collect())
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("very many merges", [30, 30_000], |n| {
            with_items(n, (1..n as i32).map(|item| ("unite", item - 1, item)))
        })
        .work_of(|n| n),
    ]
}
