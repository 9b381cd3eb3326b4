const COURSES: usize = num_courses::MAX as usize;

fn generate(draw: &mut Draw) -> (usize, Vec<[i32; 2]>) {
    let graph = draw.graph(1..=40, 120);
    let mut pairs = graph.pairs();
    if !pairs.is_empty() && draw.chance(0.15) {
        let [a, b] = draw.pick(&pairs);
        draw.insert_anywhere(&mut pairs, [b, a]);
    }
    (graph.nodes, pairs)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut chain = |courses: usize, needed: usize| {
        let (name, mut pairs) = (rng.distinct(courses, 0..=courses as i32 - 1), Vec::new());
        for (place, &course) in name.iter().enumerate() {
            for &before in &name[place.saturating_sub(needed)..place] {
                pairs.push([course, before]);
            }
        }
        (courses, pairs)
    };
    let ring = (0..COURSES).map(|course| [course, (course + 1) % COURSES]);
    vec![
        Large::growing("a long chain with short cuts", [70, COURSES], |courses| {
            chain(courses, 3)
        }),
        Large::new("each course needs all before it", chain(200, 200)),
        Large::new(
            "one cycle through every course",
            (COURSES, Vec::from_iter(ring)),
        ),
    ]
}

fn brute(courses: usize, pairs: Vec<[i32; 2]>) -> Vec<i32> {
    let mut unlocks = vec![Vec::new(); courses];
    for [course, needed] in pairs {
        unlocks[needed as usize].push(course);
    }
    topological_order(&unlocks).unwrap_or_default()
}

fn check(courses: i32, pairs: Vec<[i32; 2]>, expected: Vec<i32>, got: Vec<i32>) -> Validity {
    require(
        !expected.is_empty(),
        "the answer is empty where no order exists",
    )?;
    let mut sorted = got.clone();
    sorted.sort_unstable();
    require(
        sorted == Vec::from_iter(0..courses),
        "each course is listed once",
    )?;
    let mut place = vec![0; got.len()];
    for (index, &course) in got.iter().enumerate() {
        place[course as usize] = index;
    }
    match pairs
        .iter()
        .find(|&&[a, b]| place[a as usize] < place[b as usize])
    {
        Some([a, b]) => require(false, &format!("{b} comes before {a}")),
        None => Ok(()),
    }
}
