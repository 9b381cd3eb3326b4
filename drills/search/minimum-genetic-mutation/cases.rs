/// Letters as indices into the alphabet.
type Gene = Vec<usize>;

const CASE_COUNT: usize = 400;
const LENGTH: usize = start_gene::MAX_LEN;

fn generate(draw: &mut Draw) -> (String, String, Vec<String>) {
    let alphabet: Vec<char> = start_gene::ALPHABET.chars().collect();
    let board = draw.board_like(2..=bank::MAX_LEN + 1, start_gene::LEN, &alphabet, propose);
    let mut bank = lines(&board.cells);
    let (start, mut end) = (bank.remove(0), bank.remove(0));
    if start == end {
        end.replace_range(..1, if start.starts_with('A') { "C" } else { "A" });
    }
    // The second copy of the end makes a repeat.
    let listed = [
        (&end, !draw.chance(0.12)),
        (&start, draw.chance(0.25)),
        (&end, draw.chance(0.04)),
    ];
    for (gene, is_listed) in listed {
        if is_listed && bank.len() < bank::MAX_LEN {
            draw.insert_anywhere(&mut bank, gene.clone());
        }
    }
    (start, end, bank)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let start = "A".repeat(LENGTH);
    let (mut gene, mut chain) = (start.clone(), Vec::new());
    for step in 0..bank::MAX_LEN {
        let at = step % LENGTH;
        gene.replace_range(at..=at, if step < LENGTH { "C" } else { "G" });
        chain.push(gene.clone());
    }
    rng.shuffle(&mut chain);
    let starts = ["AC", "AG", "AT", "CA", "CC", "CG", "CT", "GA", "GC"];
    let mut cycles = Vec::from_iter(starts.map(|first| format!("{first}{}", &start[2..])));
    let far = "T".repeat(LENGTH);
    cycles.push(far.clone());
    vec![
        Large::new("every gene of a full bank is needed", (&start, gene, chain)),
        Large::new("many cycles, and no way to the end", (&start, far, cycles)),
    ]
}

fn valid(start: String, end: String, _: Vec<String>) -> Validity {
    require(start != end, "startGene and endGene differ")
}

/// Compares every pair of genes, and runs Bellman-Ford on the edges.
fn brute(start: String, end: String, mut genes: Vec<String>) -> i32 {
    genes.insert(0, start);
    let mut edges = Vec::new();
    for (from, a) in genes.iter().enumerate() {
        for (to, b) in genes.iter().enumerate() {
            if a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count() == 1 {
                edges.push((from, to, 1));
            }
        }
    }
    let counts = bellman_ford(genes.len(), &edges, 0);
    let at = genes.iter().position(|gene| *gene == end);
    at.and_then(|at| counts[at]).unwrap_or(-1)
}

/// The start, the end, then the rest. Each is a change to an earlier one, often at few positions so
/// that routes cross. A second change or a swap makes a near miss.
fn propose(rng: &mut Rng) -> Vec<Gene> {
    let letters = start_gene::ALPHABET.len();
    let mut places = Vec::from_iter(0..LENGTH);
    rng.shuffle(&mut places);
    places.truncate(rng.pick(&[2, 3, 3, 4, LENGTH]));
    let mut genes: Vec<Gene> = vec![(0..LENGTH).map(|_| rng.below(letters)).collect()];
    let (branching, missing) = (rng.pick(&[0.0, 0.2, 0.6]), rng.pick(&[0.0, 0.0, 0.1, 0.3]));
    let count = (1 + rng.len(1..=bank::MAX_LEN) + rng.below(3)).min(bank::MAX_LEN + 1);
    while genes.len() < count {
        let mut gene = match rng.chance(branching) || rng.chance(0.02) {
            true => rng.pick(&genes),
            false => genes[genes.len() - 1].clone(),
        };
        gene[rng.pick(&places)] = rng.below(letters);
        match rng.chance(missing).then(|| rng.chance(0.5)) {
            Some(true) => gene.swap(rng.below(LENGTH), rng.below(LENGTH)),
            Some(false) => gene[rng.below(LENGTH)] = rng.below(letters),
            None => {}
        }
        if !genes.contains(&gene) {
            genes.push(gene);
        }
    }
    genes.swap(1, count - 1);
    rng.shuffle(&mut genes[2..]);
    genes
}
