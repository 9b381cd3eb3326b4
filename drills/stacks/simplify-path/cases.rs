const PARTS: [&str; 18] = [
    "a", "b", "a", "cd", "Z_9", "_", "..", "..", "..", "..", ".", ".", "", "", "...", "..a", ".b",
    "c..",
];

fn generate(draw: &mut Draw) -> String {
    let parts = draw.vec(1..=40, |draw| {
        if draw.chance(0.1) {
            draw.text(1..=5, "a.Z0_")
        } else {
            draw.pick(&PARTS).to_owned()
        }
    });
    format!("/{}", parts.join("/"))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let rest = path::MAX_LEN - 1;
    vec![
        Large::new("the deepest path", "/a".repeat(path::MAX_LEN / 2)),
        Large::new("down and up again", down_and_up(path::MAX_LEN)),
        Large::new("one name of dots", format!("/{}", ".".repeat(rest))),
        Large::new("random parts", format!("/{}", rng.text(rest, "aB...//"))),
    ]
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("far down and up again", [300, 300_000], down_and_up)
            .exposes("searches-again"),
    ]
}

fn small_space() -> Vec<String> {
    let rests = every_text("a./", 5);
    rests.iter().map(|rest| format!("/{rest}")).collect()
}

fn valid(path: String) -> Validity {
    require(path.starts_with('/'), "path starts with a slash")
}

/// Reads from the end, and counts the names to skip.
fn brute(path: String) -> String {
    let (mut kept, mut skips) = (String::new(), 0);
    for part in path.rsplit('/').filter(|part| !matches!(*part, "" | ".")) {
        if part == ".." {
            skips += 1;
        } else if skips > 0 {
            skips -= 1;
        } else {
            kept = format!("/{part}{kept}");
        }
    }
    if kept.is_empty() {
        "/".to_owned()
    } else {
        kept
    }
}

fn down_and_up(len: usize) -> String {
    "/ab".repeat(len / 6) + &"/..".repeat(len / 6 - 1)
}
