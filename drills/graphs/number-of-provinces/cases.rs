const CITIES: usize = is_connected::MAX_LEN;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    // One graph is mostly connected, so there are often several, with their cities mixed.
    let (mut cities, mut edges) = (0, Vec::new());
    for _ in 0..draw.pick(&[1, 1, 2, 2, 3]) {
        let graph = draw.graph(1..=16, 60);
        edges.extend(graph.edges.iter().map(|&(a, b)| (cities + a, cities + b)));
        cities += graph.nodes;
    }
    let mut number = Vec::new();
    for city in 0..cities {
        draw.insert_anywhere(&mut number, city);
    }
    matrix(cities, edges.iter().map(|&(a, b)| (number[a], number[b])))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let chain = rng.shuffled_path(CITIES).into_iter().map(|[a, b]| (a, b));
    vec![
        Large::new("a chain in no order", matrix(CITIES, chain)),
        Large::new("no links", groups(CITIES, CITIES)),
        Large::new("every link", groups(CITIES, 1)),
    ]
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("two provinces full of links", [6, 600], |n| groups(n, 2))
            .work_of(|n| n * n),
    ]
}

/// Every graph of up to four cities, and every one of five with four links.
fn small_space() -> Vec<Vec<Vec<i32>>> {
    let mut inputs = Vec::new();
    for n in 1..=5 {
        let pairs = Vec::from_iter((0..n).flat_map(|b| (0..b).map(move |a| (a, b))));
        for set in (0..1_u32 << pairs.len()).filter(|set| n < 5 || set.count_ones() == 4) {
            let chosen = (0..pairs.len()).filter(|at| set >> at & 1 == 1);
            inputs.push(matrix(n, chosen.map(|at| pairs[at])));
        }
    }
    inputs
}

fn valid(links: Vec<Vec<i32>>) -> Validity {
    let is_symmetric = cells_with(&links, 1).iter().all(|&(i, j)| links[j][i] == 1);
    require(is_symmetric, "the matrix is symmetric")?;
    require(
        (0..links.len()).all(|i| links[i][i] == 1),
        "the diagonal is all 1",
    )
}

fn brute(links: Vec<Vec<i32>>) -> usize {
    let edges = cells_with(&links, 1)
        .into_iter()
        .map(|(i, j)| [i as i32, j as i32]);
    count_components(links.len(), &Vec::from_iter(edges))
}

fn matrix(n: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Vec<Vec<i32>> {
    let mut links = groups(n, n);
    for (a, b) in edges {
        (links[a][b], links[b][a]) = (1, 1);
    }
    links
}

/// Cities are linked if their numbers are equal modulo `count`.
fn groups(n: usize, count: usize) -> Vec<Vec<i32>> {
    let row = |i: usize| (0..n).map(|j| i32::from(i % count == j % count)).collect();
    (0..n).map(row).collect()
}
