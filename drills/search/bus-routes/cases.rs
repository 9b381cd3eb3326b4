fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, i32, i32) {
    let buses = draw.len(1..=14);
    let last = 2 + buses as i32 * draw.pick(&[1, 2]);
    let scale = draw.pick(&[1, 1, source::MAX / last]);
    let mut routes = Vec::new();
    for _ in 0..buses {
        let len = draw.pick(&[2, 2, 3, 3, 4, 1]);
        routes.push(without_repeats(
            draw.vec(len..=len, |draw| scale * draw.uniform_int(0..=last)),
        ));
    }
    let mut stops = without_repeats(routes.concat());
    if draw.chance(0.25) {
        stops.push(draw.int(source::RANGE));
    }
    (routes, draw.pick(&stops), draw.pick(&stops))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let long = |len: usize| {
        let len = len as i32;
        let routes = vec![
            Vec::from_iter(0..len - 4),
            vec![len - 5, len],
            vec![len, target::MAX],
        ];
        (routes, 0, target::MAX)
    };
    let (mut chain, mut hub) = (Vec::new(), Vec::new());
    let buses = routes::MAX_LEN as i32;
    for bus in 0..buses {
        chain.push(Vec::from_iter(bus * 20..=bus * 20 + 20));
        hub.push(rng.distinct(40, 0..=300));
    }
    rng.shuffle(&mut chain);
    hub[0] = vec![target::MAX];
    vec![
        Large::growing("one very long route", [1000, routes::MAX_TOTAL_LEN], long)
            .exposes("routes-read-again"),
        Large::new("every bus in turn", (chain, 0, buses * 20)),
        Large::new("routes that all cross, but for one", (hub, 0, target::MAX)),
    ]
}

/// Each round adds the stops of every route that has a stop reached before.
fn brute(routes: Vec<Vec<i32>>, source: i32, target: i32) -> i32 {
    let mut reached = vec![source];
    for rides in 0..=routes.len() as i32 {
        if reached.contains(&target) {
            return rides;
        }
        let before = reached.clone();
        for route in &routes {
            if route.iter().any(|stop| before.contains(stop)) {
                reached.extend_from_slice(route);
            }
        }
        reached = without_repeats(reached);
    }
    -1
}
