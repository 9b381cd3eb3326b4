use std::collections::HashMap;

type Names = Vec<[String; 2]>;

const GREATEST_VALUE: f64 = 20.0;
/// The ratio of any two is a legal value with few decimals, so equations between them agree.
const SIZES: [f64; 8] = [1.0, 2.0, 4.0, 5.0, 8.0, 10.0, 16.0, 20.0];
/// Different pairs of these are the same text when they are joined.
const SIMILAR: [&str; 10] = ["a", "aa", "ab", "b", "ba", "aaa", "1", "a1", "11", "zz9zz"];

fn generate(draw: &mut Draw) -> (Names, Vec<f64>, Names) {
    let graph = draw.graph(2..=16, equations::MAX_LEN);
    let mut edges = graph.pairs();
    if edges.is_empty() {
        edges.push([0, 1]);
    }
    if edges.len() < equations::MAX_LEN && draw.chance(0.1) {
        let [a, b] = draw.pick(&edges);
        edges.push(draw.pick(&[[a, b], [b, a]]));
    }

    // Without a cycle, no values can contradict each other.
    let is_forest = edges.len() + count_components(graph.nodes, &edges) == graph.nodes;
    let values = if is_forest && draw.chance(0.7) {
        let scale = draw.pick(&[1, 2, 10]);
        let mut value =
            || f64::from(draw.uniform_int(1..=GREATEST_VALUE as i32 * scale)) / f64::from(scale);
        edges.iter().map(|_| value()).collect()
    } else {
        let sizes = Vec::from_iter((0..graph.nodes).map(|_| draw.pick(&SIZES)));
        ratios(&edges, &sizes)
    };

    // The node past the last is in no equation.
    let unknown = graph.nodes as i32;
    let queries = draw.vec(queries::LEN, |draw| {
        let from = draw.uniform_int(0..=unknown);
        let to = if draw.chance(0.1) {
            from
        } else {
            draw.uniform_int(0..=unknown)
        };
        [from, to]
    });
    let is_similar = draw.chance(0.3);
    let name = |node: i32| match SIMILAR.get(node as usize) {
        Some(&similar) if is_similar => similar.to_owned(),
        _ => char::from(b'a' + node as u8).to_string(),
    };
    let names = |pairs: Vec<[i32; 2]>| pairs.into_iter().map(|pair| pair.map(name)).collect();
    (names(edges), values, names(queries))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let most = equations::MAX_LEN as i32;
    let chain = Vec::from_iter((0..most).map(|node| [node, node + 1]));
    let far = Vec::from_iter((0..most).map(|node| [node, most - node]));
    let apart = Vec::from_iter((0..most).map(|node| [2 * node, 2 * node + 1]));
    let values = vec![GREATEST_VALUE; equations::MAX_LEN];
    vec![
        Large::new(
            "the greatest and least ratios",
            (numbered(&chain), &values, numbered(&far)),
        ),
        Large::new(
            "the most names",
            (numbered(&apart), &values, numbered(&chain)),
        ),
        Large::new(
            "a chain in no order",
            shuffled_chain(rng, equations::MAX_LEN),
        ),
    ]
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a long chain, and as many queries", [6, 400], |len| {
            shuffled_chain(rng, len)
        })
        .work_of(|n| n * n),
    ]
}

fn valid(equations: Names, values: Vec<f64>, _: Names) -> Validity {
    require(
        values
            .iter()
            .all(|&value| 0.0 < value && value <= GREATEST_VALUE),
        "each value is above 0 and at most 20",
    )?;
    require(
        equations.iter().all(|[a, b]| a != b),
        "the two names of an equation differ",
    )?;
    let known = solve(&equations, &values);
    let holds = |([a, b], value): (&[String; 2], &f64)| {
        (known[a].1 / known[b].1 / value - 1.0).abs() < 1e-9
    };
    require(
        equations.iter().zip(&values).all(holds),
        "the equations do not contradict each other",
    )
}

fn brute(equations: Names, values: Vec<f64>, queries: Names) -> Vec<f64> {
    let known = solve(&equations, &values);
    let answer = |[c, d]: &[String; 2]| match (known.get(c), known.get(d)) {
        (Some(c), Some(d)) if c.0 == d.0 => c.1 / d.1,
        _ => -1.0,
    };
    queries.iter().map(answer).collect()
}

/// Each name's group and a number for it. An equation that joins two groups rescales one of them.
fn solve(equations: &[[String; 2]], values: &[f64]) -> HashMap<String, (usize, f64)> {
    let names = equations.iter().flatten().enumerate();
    let mut known: HashMap<_, _> = names
        .map(|(group, name)| (name.clone(), (group, 1.0)))
        .collect();
    for ([a, b], value) in equations.iter().zip(values) {
        let ((moved, top), (kept, bottom)) = (known[a], known[b]);
        for entry in known
            .values_mut()
            .filter(|entry| entry.0 == moved && moved != kept)
        {
            *entry = (kept, entry.1 * value * bottom / top);
        }
    }
    known
}

fn shuffled_chain(rng: &mut Rng, len: usize) -> (Names, Vec<f64>, Names) {
    let path = rng.shuffled_path(len + 1);
    let edges = Vec::from_iter(path.iter().map(|edge| edge.map(|node| node as i32)));
    let sizes = Vec::from_iter((0..=len).map(|_| rng.pick(&SIZES)));
    let queries = Vec::from_iter((0..len).map(|_| [(); 2].map(|()| rng.int(0..=len as i32))));
    (numbered(&edges), ratios(&edges, &sizes), numbered(&queries))
}

fn ratios(edges: &[[i32; 2]], sizes: &[f64]) -> Vec<f64> {
    edges
        .iter()
        .map(|&[a, b]| sizes[a as usize] / sizes[b as usize])
        .collect()
}

fn numbered(pairs: &[[i32; 2]]) -> Names {
    pairs
        .iter()
        .map(|pair| pair.map(|node| format!("x{node}")))
        .collect()
}
