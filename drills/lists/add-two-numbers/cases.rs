/// Many nines make long runs of carries.
fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    let mut number = || {
        let mut digits = draw.ints_with_many(9, l1::LEN, l1::RANGE);
        if let [_, .., last @ 0] = &mut digits[..] {
            *last = 1;
        }
        digits
    };
    (number(), number())
}

fn large(_: &mut Rng) -> Vec<Large> {
    let nines = vec![9; l1::MAX_LEN];
    vec![
        Large::new("the two greatest numbers", (&nines, &nines)),
        Large::new("a carry through every digit", (&vec![1], &nines)),
    ]
}

fn valid(l1: Vec<i32>, l2: Vec<i32>) -> Validity {
    let is_padded = |digits: &[i32]| matches!(digits, [_, .., 0]);
    require(
        !is_padded(&l1) && !is_padded(&l2),
        "no list of several nodes ends in 0",
    )
}

fn brute(l1: Vec<i32>, l2: Vec<i32>) -> Option<Vec<i32>> {
    if l1.len().max(l2.len()) > 37 {
        return None;
    }
    let value = |digits: &[i32]| {
        digits
            .iter()
            .rfold(0, |high, &digit| high * 10 + digit as u128)
    };
    let sum = (value(&l1) + value(&l2)).to_string();
    Some(
        sum.bytes()
            .rev()
            .map(|digit| i32::from(digit - b'0'))
            .collect(),
    )
}
