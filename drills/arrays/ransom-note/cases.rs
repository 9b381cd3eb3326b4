fn generate(draw: &mut Draw) -> (String, String) {
    let note = draw.text(ransom_note::LEN, LOWERCASE);
    let magazine = draw.text_like(magazine::LEN, LOWERCASE, |rng| {
        let mut letters = Vec::from_iter(note.chars());
        if rng.chance(0.5) {
            letters.remove(rng.below(letters.len()));
        }
        let spare = rng.below(5);
        letters.extend(rng.text(spare, LOWERCASE).chars());
        rng.shuffle(&mut letters);
        String::from_iter(letters)
    });
    (note, magazine)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let most = magazine::MAX_LEN;
    vec![
        Large::growing("every letter is needed", [3000, most], |len| {
            let note = rng.text(len, LOWERCASE);
            (String::from_iter(note.chars().rev()), note)
        }),
        Large::new(
            "one letter short",
            ("z".repeat(most), "z".repeat(most - 1) + "a"),
        ),
        Large::new("65,536 of one letter", ("a", "a".repeat(1 << 16))),
    ]
}

fn brute(note: String, mut magazine: String) -> bool {
    for letter in note.chars() {
        match magazine.find(letter) {
            Some(at) => magazine.remove(at),
            None => return false,
        };
    }
    true
}
