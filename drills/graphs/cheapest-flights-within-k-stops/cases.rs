const CASE_COUNT: usize = 400;

/// `k` is mostly near the fewest stops that could do, so that it rules some trips out.
fn generate(draw: &mut Draw) -> (i32, Vec<[i32; 3]>, i32, i32, i32) {
    let most = draw.pick(&[2, 8, 12]);
    let n = draw.len(most..=20) as i32;
    let flights = draw.short_cuts(n, price::RANGE);
    let (src, ahead) = (
        draw.uniform_int(0..=n - 1),
        draw.uniform_int(n / 3 + 1..=n).min(n - 1),
    );
    let near = ahead / 3 + draw.uniform_int(-1..=1);
    let k = draw.pick(&[near, near, near, near, n]).clamp(0, n - 1);
    (n, flights, src, (src + ahead) % n, k)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let (mut all, mut chain, last) = (Vec::new(), Vec::new(), n::MAX - 1);
    for to in 1..=last {
        all.extend((0..to).map(|from| [from, to, (to - from).pow(2)]));
        chain.push([to, to - 1, price::MAX]);
    }
    vec![
        Large::new("every flight, and few stops", (n::MAX, &all, 0, last, 13)),
        Large::new(
            "every flight, and any stops",
            (n::MAX, &all, 0, last, k::MAX),
        ),
        Large::new("the dearest trip", (n::MAX, &chain, last, 0, last - 1)),
    ]
}

fn valid(_: i32, flights: Vec<[i32; 3]>, _: i32, _: i32, _: i32) -> Validity {
    no_parallel_edges(&Vec::from_iter(flights.iter().map(|&[a, b, _]| [a, b])))
}

/// Plain shortest paths, in a graph with a copy of the cities for each number of flights.
fn brute(n: usize, flights: Vec<[usize; 3]>, src: usize, dst: usize, k: usize) -> i32 {
    let mut edges = Vec::new();
    for used in 0..=k {
        for &[from, to, price] in &flights {
            edges.push((used * n + from, (used + 1) * n + to, price as i32));
        }
    }
    let least = bellman_ford((k + 2) * n, &edges, src);
    least
        .chunks(n)
        .filter_map(|copy| copy[dst])
        .min()
        .unwrap_or(-1)
}
