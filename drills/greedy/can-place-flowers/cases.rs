fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let mut bed = draw.ints_with_many(0, flowerbed::LEN, flowerbed::RANGE);
    for at in 1..bed.len() {
        bed[at] *= 1 - bed[at - 1];
    }
    let n = room(bed.clone()) + draw.pick(&[0, 0, 0, 1, 1, 1, -1, -3]);
    let n = n.clamp(0, bed.len() as i32);
    (bed, n)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let most = flowerbed::MAX_LEN;
    vec![
        Large::growing("an empty bed, filled", [600, most], |len| {
            (vec![0; len], len as i32 / 2)
        }),
        Large::new("one too many", (vec![0; most], most as i32 / 2 + 1)),
    ]
}

fn valid(bed: Vec<i32>, _: i32) -> Validity {
    require(
        !bed.windows(2).any(|pair| pair == [1, 1]),
        "no two flowers are neighbours",
    )
}

fn brute(bed: Vec<i32>, n: i32) -> bool {
    room(bed) >= n
}

/// Plants in every plot that allows it, from the left.
fn room(mut bed: Vec<i32>) -> i32 {
    let mut planted = 0;
    for at in 0..bed.len() {
        if !bed[at.saturating_sub(1)..bed.len().min(at + 2)].contains(&1) {
            bed[at] = 1;
            planted += 1;
        }
    }
    planted
}
