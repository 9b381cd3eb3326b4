const COURSES: usize = num_courses::MAX as usize;

fn generate(draw: &mut Draw) -> (usize, Vec<[i32; 2]>) {
    let graph = draw.graph(1..=40, 120);
    let (courses, mut pairs) = (graph.nodes, graph.pairs());
    if !pairs.is_empty() && draw.chance(0.45) {
        // Follows some pairs from one course, and then closes the cycle.
        let [first, mut last] = draw.pick(&pairs);
        for _ in 0..draw.pick(&[0, 1, 2, 3, 40]) {
            last = pairs
                .iter()
                .find(|pair| pair[0] == last)
                .map_or(last, |pair| pair[1]);
        }
        pairs.push([last, first]);
    } else if draw.chance(0.1) {
        pairs.push([draw.int(0..=courses as i32 - 1); 2]);
    }
    (courses, without_repeats(pairs))
}

fn large(_: &mut Rng) -> Vec<Large> {
    let ladder = |courses: usize| {
        let pairs = (2..courses).flat_map(|course| [[course - 1, course], [course - 2, course]]);
        (courses, Vec::from_iter(pairs))
    };
    let ring = (0..COURSES).map(|course| [course, (course + 1) % COURSES]);
    let dense = (0..100).flat_map(|a| (0..a).map(move |b| [a, b]));
    let hub = COURSES / 2;
    let hourglass = (0..COURSES)
        .filter(|&course| course != hub)
        .map(|course| [course.max(hub), course.min(hub)]);
    vec![
        Large::growing("a long chain with short cuts", [70, COURSES], ladder)
            .exposes("explored-again"),
        Large::new(
            "one cycle through every course",
            (COURSES, Vec::from_iter(ring)),
        ),
        Large::new(
            "each course needs all before it",
            (100, Vec::from_iter(dense)),
        ),
        Large::new(
            "one course between two crowds",
            (COURSES, Vec::from_iter(hourglass)),
        ),
    ]
}

fn brute(courses: usize, pairs: Vec<[i32; 2]>) -> bool {
    let mut needs = vec![Vec::new(); courses];
    for [course, needed] in pairs {
        needs[course as usize].push(needed);
    }
    topological_order(&needs).is_some()
}
