/// Most lists are palindromes, some of them with one value changed, often beside the middle.
fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.ints_like(head::LEN, head::RANGE, |rng| {
        let len = rng.len(head::LEN);
        if rng.chance(0.15) {
            return rng.patterned_ints(len, head::RANGE);
        }
        let mut list = palindrome(rng, len);
        if rng.chance(0.6) {
            let any = rng.below(len);
            let at = rng.pick(&[any, len / 2]);
            list[at] = (list[at] + 1) % 10;
        }
        list
    })
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut nearly = palindrome(rng, head::MAX_LEN);
    nearly[head::MAX_LEN / 2] ^= 1;
    vec![
        Large::growing("a long palindrome", [2000, head::MAX_LEN], |len| {
            palindrome(rng, len)
        })
        .exposes("walks-to-each-partner"),
        Large::new("only the middle pair differs", nearly),
    ]
}

fn brute(list: Vec<i32>) -> bool {
    list.iter().eq(list.iter().rev())
}

fn palindrome(rng: &mut Rng, len: usize) -> Vec<i32> {
    let mut list = rng.ints(len, head::RANGE);
    for at in 0..len / 2 {
        list[len - 1 - at] = list[at];
    }
    list
}
