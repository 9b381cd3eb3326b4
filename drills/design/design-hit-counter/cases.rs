const SPAN: i32 = 300;

/// The gaps often add up to the span, or to one more or less.
fn generate(draw: &mut Draw) -> CallArgs<i32> {
    let mut now = draw.pick(&[1, 1, 50, timestamp::MAX - 10 * SPAN]);
    let how_many = |rng: &mut Rng| vec![(); 2 * rng.len(1..=60)];
    let calls = draw.vec_like(1..=calls::MAX_LEN, how_many, |draw, ()| {
        now = timestamp::MAX.min(now + draw.pick(&[0, 0, 0, 1, 1, 100, 150, SPAN - 1, SPAN]));
        (draw.pick(&["hit", "hit", "getHits"]), vec![now])
    });
    call_args("HitCounter", Vec::new(), calls)
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![Large::new("the most calls", steady(calls::MAX_LEN))]
}

fn valid(_: Vec<String>, lists: Vec<Vec<i32>>) -> Validity {
    require(lists.is_sorted(), "`timestamp` never decreases")
}

/// Looks through all the earlier calls.
fn brute(names: Vec<String>, lists: Vec<Vec<i32>>) -> Vec<Option<i32>> {
    let mut answers = vec![None];
    for now in 1..names.len() {
        let recent =
            (1..now).filter(|&at| names[at] == "hit" && lists[now][0] - lists[at][0] < SPAN);
        answers.push((names[now] != "hit").then_some(recent.count() as i32));
    }
    answers
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("many calls", [40, 30_000], steady).exposes("scans-every-hit")]
}

fn steady(count: usize) -> CallArgs<i32> {
    let calls = (0..count).map(|at| (["hit", "getHits"][at % 2], vec![1 + 20 * at as i32]));
    call_args("HitCounter", Vec::new(), calls.collect())
}
