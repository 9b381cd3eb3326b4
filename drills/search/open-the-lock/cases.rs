use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, HashSet};

type Code = [i32; 4];

const START: Code = [0; 4];

/// There are few cases, since right code may build the whole graph for each.
const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> (Vec<String>, String) {
    // A search of all 10,000 codes is slow, so the target is near or the way is walled in.
    let (dead, target) = draw.unrecorded(|rng| match rng.below(5) {
        0 | 1 => tunnel(rng),
        _ => nearby(rng),
    });
    let target = draw_code(draw, target);
    let mut dead = draw.vec_like(deadends::LEN, |_| dead, draw_code);
    dead.retain(|&code| code != target);
    if dead.is_empty() {
        dead.push(target.map(|digit| (digit + 5) % 10));
    }
    to_args(&dead, target)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let all = || (0..10_000).map(|n| [n / 1000, n / 100 % 10, n / 10 % 10, n % 10]);
    let farthest = [5; 4];
    let mut shuffled: Vec<Code> = all().filter(|&code| code != START).collect();
    shuffled.retain(|&code| code != farthest);
    rng.shuffle(&mut shuffled);
    // A shell of dead ends leaves 321 codes to search round the start, or 9,319 outside it.
    let shelled = |shell_is_far: usize| {
        let centre = [START, farthest][shell_is_far];
        let mut dead: Vec<Code> = all().filter(|&code| distance(code, centre) == 5).collect();
        dead.extend(neighbours(farthest));
        to_args(&dead, farthest)
    };
    vec![
        Large::growing("the target is sealed off, far away", [0, 1], shelled).work(9319 / 321),
        Large::new(
            "the farthest code, among the most dead ends",
            to_args(&shuffled[..deadends::MAX_LEN], farthest),
        ),
    ]
}

fn valid(deadends: Vec<String>, target: String) -> Validity {
    require(!deadends.contains(&target), "the target is not a dead end")
}

/// A*, backwards from the target.
fn brute(deadends: Vec<String>, target: String) -> Option<i32> {
    let read = |code: &String| [0, 1, 2, 3].map(|dial| i32::from(code.as_bytes()[dial] - b'0'));
    let mut closed: HashSet<Code> = deadends.iter().map(read).collect();
    if neighbours(START)
        .chain([START])
        .all(|code| closed.contains(&code))
    {
        return Some(-1);
    }
    let mut open = BinaryHeap::from([(Reverse(0), 0, read(&target))]);
    while let Some((_, turns, code)) = open.pop() {
        if !closed.insert(code) {
            continue;
        }
        if code == START {
            return Some(turns);
        }
        let estimate = |next| (Reverse(turns + 1 + distance(next, START)), turns + 1, next);
        open.extend(neighbours(code).map(estimate));
    }
    Some(-1)
}

/// Each dial is drawn as turns up or down, so that codes shrink towards the start.
fn draw_code(draw: &mut Draw, wanted: Code) -> Code {
    wanted.map(|digit| (draw.record_int(-4..=5, (digit + 4) % 10 - 4) + 10) % 10)
}

/// A target a few turns away, with dead ends on the direct ways and round both ends.
fn nearby(rng: &mut Rng) -> (Vec<Code>, Code) {
    let turns = rng.pick(&[0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5]);
    let way = walk(rng, turns);
    let target = way[way.len() - 1];
    let mut dead = Vec::new();
    for _ in 0..rng.len(1..=40) {
        let code = rng.pick(&way);
        dead.push(rng.pick(&neighbours(code).collect::<Vec<_>>()));
    }
    dead.retain(|&code| code != START);
    if turns <= 2 && rng.chance(0.3) {
        let gap = rng.below(8);
        let ring = neighbours(rng.pick(&[START, target])).enumerate();
        dead.extend(ring.filter(|&(side, _)| side != gap).map(|(_, code)| code));
    }
    // Chance alone must not seal the target: that would cost a search of every code.
    if neighbours(target).all(|code| dead.contains(&code)) {
        dead.retain(|&code| distance(code, target) != 1 || code[0] != target[0]);
    }
    if rng.chance(0.3) {
        dead.extend_from_within(..);
    }
    if rng.chance(0.15) {
        dead.push(START);
    }
    rng.shuffle(&mut dead);
    (dead, target)
}

/// A winding way with dead ends on every side, which is now and then cut.
fn tunnel(rng: &mut Rng) -> (Vec<Code>, Code) {
    let turns = rng.len(2..=70);
    let way = walk(rng, turns);
    let beside = way.iter().flat_map(|&code| neighbours(code));
    let walls: BTreeSet<Code> = beside.filter(|code| !way.contains(code)).collect();
    let mut dead = Vec::from_iter(walls);
    if rng.chance(0.15) {
        dead.push(rng.pick(&way));
    }
    rng.shuffle(&mut dead);
    (dead, way[way.len() - 1])
}

/// Up to this many turns from the start, never beside an earlier code.
fn walk(rng: &mut Rng, turns: usize) -> Vec<Code> {
    let mut way = vec![START];
    let (straight, mut side) = (rng.pick(&[0.0, 0.5, 0.9]), rng.below(8));
    for _ in 0..turns * 4 {
        let (&last, earlier) = way.split_last().unwrap_or((&START, &[]));
        let next = neighbours(last).nth(side).unwrap_or(last);
        let clear = earlier.iter().all(|&code| distance(code, next) > 1);
        if clear && way.len() <= turns {
            way.push(next);
        }
        if !clear || !rng.chance(straight) {
            side = rng.below(8);
        }
    }
    way
}

fn neighbours(code: Code) -> impl Iterator<Item = Code> {
    (0..8).map(move |side| {
        let mut next = code;
        next[side / 2] = (code[side / 2] + [1, 9][side % 2]) % 10;
        next
    })
}

/// The turns between two codes, were there no dead ends.
fn distance(a: Code, b: Code) -> i32 {
    let gaps = a.iter().zip(b).map(|(a, b)| (a - b).abs());
    gaps.map(|gap| gap.min(10 - gap)).sum()
}

fn to_args(dead: &[Code], target: Code) -> (Vec<String>, String) {
    let digits = |&[a, b, c, d]: &Code| format!("{a}{b}{c}{d}");
    (dead.iter().map(digits).collect(), digits(&target))
}
