fn generate(draw: &mut Draw) -> (Vec<[i32; 2]>, i32) {
    let days = draw.len(1..=40) as i32;
    let latest = draw.pick(&[days / 3, days, days + 3]);
    let best = draw.pick(&[5, 99, value::MAX]);
    let jobs = draw.vec(0..=60, |draw| {
        [draw.uniform_int(0..=latest), draw.int(1..=best)]
    });
    (jobs, days)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut jobs = |len: usize, latest: i32| {
        let job = |_| [rng.int(0..=latest), rng.int(value::RANGE)];
        (Vec::from_iter((0..len).map(job)), len)
    };
    vec![
        Large::growing("most jobs have to wait", [500, jobs::MAX_LEN], |len| {
            jobs(len, len as i32 / 10)
        })
        .exposes("scans-the-open-jobs"),
        Large::new("jobs all through the days", jobs(jobs::MAX_LEN, first::MAX)),
    ]
}

/// From the best job down, each gets the first free day on which it is open.
fn brute(mut jobs: Vec<[i32; 2]>, days: usize) -> Vec<i32> {
    let mut taken = vec![-1; days];
    jobs.sort_by_key(|job| -job[1]);
    for [first, value] in jobs {
        if let Some(day) = (first as usize..days).find(|&day| taken[day] == -1) {
            taken[day] = value;
        }
    }
    taken
}
