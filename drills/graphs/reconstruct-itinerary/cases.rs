const CODES: [&str; 9] = [
    "JFK", "ZRH", "AMS", "JFA", "LHR", "ATL", "AAA", "KIX", "BER",
];

fn generate(draw: &mut Draw) -> Vec<[&'static str; 2]> {
    let (airports, mut at, mut tickets) = (draw.uniform_int(3..=7) as usize, 0, Vec::new());
    for step in draw.vec(1..=16, |draw| draw.uniform_int(1..=airports as i32 - 1)) {
        let next = (at + step as usize) % airports;
        draw.insert_anywhere(&mut tickets, [CODES[at], CODES[next]]);
        at = next;
    }
    tickets
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut wander = |mut trip: Vec<usize>, least: usize| {
        while trip.len() <= tickets::MAX_LEN {
            let next = least + rng.below(CODES.len() - least);
            if trip.last() != Some(&next) {
                trip.push(next);
            }
        }
        let mut tickets = Vec::from_iter(trip.windows(2).map(|leg| [CODES[leg[0]], CODES[leg[1]]]));
        rng.shuffle(&mut tickets);
        tickets
    };
    vec![
        Large::new("an early code with no way back", wander(vec![0, 1, 0], 2))
            .exposes("flights-undone"),
        Large::new("many flights among a few airports", wander(vec![0], 0)),
    ]
}

fn valid(tickets: Vec<Vec<String>>) -> Validity {
    require(
        tickets.iter().all(|ticket| ticket[0] != ticket[1]),
        "the two airports of a ticket differ",
    )?;
    let (_, graph, start) = numbered(&tickets);
    require(
        can_walk_every_edge(&graph, start),
        "a trip from JFK uses every ticket",
    )
}

fn brute(tickets: Vec<Vec<String>>) -> Vec<String> {
    let (codes, graph, start) = numbered(&tickets);
    Vec::from_iter(least_walk(graph, start).iter().map(|&at| codes[at].clone()))
}

/// The codes in order, the flights between their indices, and the index of JFK.
fn numbered(tickets: &[Vec<String>]) -> (Vec<String>, Vec<Vec<usize>>, usize) {
    let mut codes = tickets.concat();
    codes.push(CODES[0].to_owned());
    codes.sort_unstable();
    codes.dedup();
    let index = |code: &str| codes.partition_point(|other| other.as_str() < code);
    let (mut graph, start) = (vec![Vec::new(); codes.len()], index(CODES[0]));
    for ticket in tickets {
        graph[index(&ticket[0])].push(index(&ticket[1]));
    }
    (codes, graph, start)
}
