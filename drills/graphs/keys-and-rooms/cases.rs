const CASE_COUNT: usize = 500;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let mut rooms = draw.graph(rooms::LEN, 600).adjacency(false);
    let last = rooms.len() as i32 - 1;
    // The graph has no key in its own room, and no two rooms that open each other.
    let room = |draw: &mut Draw| draw.uniform_int(0..=last);
    for (room, key) in draw.vec(0..=3, |draw| (room(draw), room(draw))) {
        give(&mut rooms, room as usize, key);
    }
    // Left to chance, most cases would have many rooms locked. Those that expose mistakes have few.
    if draw.chance(0.6) {
        let spared = usize::from(draw.chance(0.3));
        let locked = locked(&rooms);
        let open: Vec<usize> = (0..rooms.len())
            .filter(|room| !locked.contains(room))
            .collect();
        for (&key, &room) in locked.iter().skip(spared).zip(open.iter().rev().cycle()) {
            give(&mut rooms, room, key as i32);
        }
    }
    // Rooms that stay locked, although each has its key somewhere.
    if draw.chance(0.3) {
        let locked = locked(&rooms);
        for (&room, &key) in locked.iter().zip(locked.iter().cycle().skip(1)) {
            give(&mut rooms, room, key as i32);
        }
    }
    if rooms.iter().all(Vec::is_empty) {
        rooms[0].push(0);
    }
    rooms
}

fn large(_: &mut Rng) -> Vec<Large> {
    let last = rooms::MAX_LEN as i32 - 1;
    // Each room leads to the next three, so the routes are countless.
    let ahead = |room: i32| (room + 1..last.min(room + 4)).collect();
    let mut full_rooms = vec![Vec::new(); rooms::MAX_LEN];
    for room in [0, 1, rooms::MAX_LEN - 1] {
        full_rooms[room] = (0..=last).rev().collect();
    }
    let backwards = |n: usize| {
        let n = n as i32;
        Vec::from_iter((0..n).map(|room| vec![(room + n - 1) % n]))
    };
    vec![
        Large::growing(
            "each room opens the one before it",
            [50, rooms::MAX_LEN],
            backwards,
        ),
        Large::new(
            "many routes, and none to the last room",
            (0..=last).map(ahead).collect::<Vec<Vec<i32>>>(),
        ),
        Large::new("three rooms that each hold every key", full_rooms),
    ]
}

fn brute(rooms: Vec<Vec<i32>>) -> bool {
    locked(&rooms).is_empty()
}

fn give(rooms: &mut [Vec<i32>], room: usize, key: i32) {
    if !rooms[room].contains(&key) {
        rooms[room].push(key);
    }
}

/// Goes round all the open rooms until a round opens no more.
fn locked(rooms: &[Vec<i32>]) -> Vec<usize> {
    let mut open: Vec<bool> = (0..rooms.len()).map(|room| room == 0).collect();
    loop {
        let before = open.clone();
        for (room, keys) in rooms.iter().enumerate() {
            if open[room] {
                keys.iter().for_each(|&key| open[key as usize] = true);
            }
        }
        if open == before {
            return (0..rooms.len()).filter(|&room| !open[room]).collect();
        }
    }
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "a long row of rooms",
        [30, 30_000],
        |n| Vec::from_iter((0..n).map(|room| [(room + n - 1) % n])),
    )]
}
