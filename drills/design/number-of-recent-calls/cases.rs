const SPAN: i32 = 3000;

/// The gaps often add up to the span, or to one more or less.
fn generate(draw: &mut Draw) -> CallArgs<i32> {
    let gaps = [1, 1, 2, 40, SPAN / 3, SPAN / 2, SPAN - 1, SPAN, SPAN + 1];
    let how_many = |rng: &mut Rng| vec![(); 2 * rng.len(1..=60)];
    let mut now = 0;
    let times = draw.vec_like(1..=calls::MAX_LEN, how_many, |draw, ()| {
        now += draw.pick(&gaps);
        now
    });
    let start = draw.pick(&[0, 0, 10 * SPAN, t::MAX - now]);
    pings(times.into_iter().map(|time| start + time))
}

fn large(_: &mut Rng) -> Vec<Large> {
    // Few requests count at a time, so only code that goes over the expired ones grows too fast.
    let steady = |count: usize| pings((1..=count as i32).map(|at| 200 * at));
    vec![
        Large::growing("the most calls", [200, calls::MAX_LEN], steady)
            .exposes("scans-every-request"),
        Large::new("a request at every time", pings(1..=SPAN + 200)),
    ]
}

fn valid(_: Vec<String>, lists: Vec<Vec<i32>>) -> Validity {
    require(
        lists[1..].is_sorted_by(|a, b| a < b),
        "each `t` is greater than the one before",
    )
}

/// Looks through all the earlier calls.
fn brute(_: Vec<String>, lists: Vec<Vec<i32>>) -> Vec<Option<usize>> {
    let (times, mut answers) = (lists.concat(), vec![None]);
    for (at, now) in times.iter().enumerate() {
        let recent = times[..=at].iter().filter(|&time| now - time <= SPAN);
        answers.push(Some(recent.count()));
    }
    answers
}

fn pings(times: impl Iterator<Item = i32>) -> CallArgs<i32> {
    let calls = times.map(|time| ("ping", vec![time]));
    call_args("RecentCounter", Vec::new(), calls.collect())
}
