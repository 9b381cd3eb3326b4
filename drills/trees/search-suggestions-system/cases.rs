/// The word is mostly a product, perhaps with more letters at its end or a stray one inside.
fn generate(draw: &mut Draw) -> (Vec<String>, String) {
    let products = without_repeats(draw.prefix_words(1..=80, 30));
    let mut word = draw.pick(&products);
    let at = draw.uniform_int(0..=word.len() as i32 - 1) as usize;
    match draw.uniform_int(0..=5) {
        0 | 1 => {}
        2 => word += &draw.pick(&products),
        3 => word.insert(at, draw.pick(&['a', 'b', 'z'])),
        4 => word = word.split_off(at),
        _ => word += &draw.text(1..=3, "abz"),
    }
    (products, word)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let len = products::MAX_TOTAL_LEN / products::MAX_LEN;
    // The word soon matches nothing, so work that is quadratic in a match's length stays small.
    let many = Large::growing(
        "many products and a long word",
        [30, products::MAX_LEN],
        |count| {
            let products =
                without_repeats(Vec::from_iter((0..count).map(|_| rng.text(len, LOWERCASE))));
            let word = products[0].clone() + &rng.text(count - len, LOWERCASE);
            (products, word)
        },
    );
    let word = rng.text(search_word::MAX_LEN, LOWERCASE);
    let start = &word[..20];
    let longest = ["c", "a", "d", "b"]
        .map(|letter| start.to_owned() + &letter.repeat(products::MAX_ITEM_LEN - start.len()));
    let alike = without_repeats(Vec::from_iter(
        (0..products::MAX_LEN).map(|_| "a".repeat(len / 2) + &rng.text(len / 2, "abc")),
    ));
    vec![
        // The work allows for the sort's logarithm, and for copying each prefix.
        many.work(60).exposes("scans-for-each-prefix"),
        Large::new("the longest products", (longest, &word)),
        Large::new("a long word that is a product", ([&word], &word)),
        Large::new("many products with one prefix", (alike, "a".repeat(len))),
    ]
}

/// Filters all the products for each prefix, and sorts what is left.
fn brute(products: Vec<String>, word: String) -> Vec<Vec<String>> {
    let suggest = |length: usize| {
        let mut matches = products.clone();
        matches.retain(|product| product.starts_with(&word[..length]));
        matches.sort();
        matches.truncate(3);
        matches
    };
    (1..=word.len()).map(suggest).collect()
}
