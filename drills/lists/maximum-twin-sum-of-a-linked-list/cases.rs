fn generate(draw: &mut Draw) -> Vec<i32> {
    let mut list = draw.ints(head::LEN, head::RANGE);
    if list.len() % 2 == 1 {
        list.push(draw.int(head::RANGE));
    }
    list
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let half = head::MAX_LEN / 2;
    let mut peaked = rng.ints(head::MAX_LEN, head::MIN..=head::MAX - 1);
    peaked[half - 1..=half].fill(head::MAX);
    vec![
        Large::growing("a full list", [2000, head::MAX_LEN], |len| {
            rng.ints(len, head::RANGE)
        })
        .exposes("walks-to-each-partner"),
        Large::new("the middle pair is the best", peaked),
    ]
}

fn valid(list: Vec<i32>) -> Validity {
    require(list.len().is_multiple_of(2), "the number of nodes is even")
}

fn brute(list: Vec<i32>) -> i32 {
    let sums = list.iter().zip(list.iter().rev()).map(|(a, b)| a + b);
    sums.max().unwrap_or(0)
}
