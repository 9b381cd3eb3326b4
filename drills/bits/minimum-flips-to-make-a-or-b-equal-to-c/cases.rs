/// Each number has its own size, so that any of them can be the longest.
fn generate(draw: &mut Draw) -> (i32, i32, i32) {
    let greatest = draw.pick(&[15, 255, a::MAX]);
    let mut number = || {
        let most = draw.pick(&[7, greatest, greatest]);
        draw.uniform_int(a::MIN..=most)
    };
    (number(), number(), number())
}

fn large(_: &mut Rng) -> Vec<Large> {
    let top: i32 = 1 << c::MAX.ilog2();
    vec![
        Large::new("the most flips", (top - 1, top - 1, top)),
        Large::new("the greatest values", (a::MAX, b::MAX, c::MAX)),
        Large::new("only c is large", (a::MIN, b::MIN, c::MAX)),
    ]
}

fn small_space() -> Vec<(i32, i32, i32)> {
    let lists = every_list(&[1, 2, 3, 4, 5, 6, 7], 3);
    let triples = lists.iter().filter(|list| list.len() == 3);
    triples.map(|list| (list[0], list[1], list[2])).collect()
}

/// Tries all four choices of flips at each position.
fn brute(a: i32, b: i32, c: i32) -> i32 {
    let cheapest = |bit: i32| {
        let [a, b, c] = [a, b, c].map(|num| (num >> bit) & 1);
        let choices = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
        let right = choices.filter(|&(x, y): &(i32, i32)| ((a ^ x) | (b ^ y)) == c);
        right.map(|(x, y)| x + y).min()
    };
    (0..31).filter_map(cheapest).sum()
}
