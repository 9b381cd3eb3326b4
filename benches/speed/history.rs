//! How commands grow with the history.

use std::fs::File;
use std::io::{BufWriter, Write};

use chrono::{DateTime, Duration};
use serde_json::{Value, json};

use crate::{Home, against, median, peak_memory, time};

const SIZES: [usize; 3] = [0, 10_000, 100_000];
const ROUNDS: usize = 15;

pub fn run() {
    let homes = SIZES.map(home_with_export);
    println!(
        "\n| Command | No attempts | 10,000 | 100,000 | 100,000 against 10,000 | Memory at 100,000 |"
    );
    println!("|---|---|---|---|---|---|");
    let commands: [(&[&str], usize); 5] = [
        (&["import", "export.jsonl"], 1),
        (&["sync", "shared"], 1),
        (&["stats"], ROUNDS),
        (&["report", "--output", "report.html"], 5),
        (&["today"], ROUNDS),
    ];
    for (args, rounds) in commands {
        let mut times = [const { Vec::new() }; 3];
        for _ in 0..rounds {
            for (home, all) in homes.iter().zip(&mut times) {
                all.push(time(&mut home.etude(args), 0));
            }
        }
        let [none, some, many] = times.map(median);
        let (growth, memory) = (
            against(many / some, 10.0),
            peak_memory(&mut homes[2].etude(args)),
        );
        println!(
            "| `{}` | {none:.0} ms | {some:.0} ms | {many:.0} ms | {growth} | {memory} MiB |",
            args[0]
        );
        if args == ["today"] {
            println!(
                "\n`today` with 10,000 attempts against none: {}",
                against(some / none, 3.0)
            );
        }
    }
}

/// Ten attempts a day, over all drills, with code of a usual length.
fn home_with_export(attempts: usize) -> Home {
    let home = Home::new();
    std::fs::create_dir(home.path("shared")).unwrap();
    let listed = home.etude(&["list", "--json"]).output().unwrap();
    let drills: Vec<Value> = serde_json::from_slice(&listed.stdout).unwrap();
    let end = DateTime::parse_from_rfc3339("2026-05-31T20:00:00Z").unwrap();
    let mut export = BufWriter::new(File::create(home.path("export.jsonl")).unwrap());
    for index in 0..attempts {
        let attempt = json!({
            "id": uuid::Uuid::new_v4().to_string(),
            "drill": drills[index * 7 % drills.len()]["id"],
            "language": "python",
            "finished_at": end - Duration::minutes((attempts - index) as i64 * 144),
            "outcome": if index % 9 == 0 { "gave_up" } else { "passed" },
            "seconds": 60 + index % 400,
            "failed_checks": index % 5 / 3,
            "code": "        queue.append((row, column, moves + 1))\n".repeat(20),
        });
        writeln!(export, "{attempt}").unwrap();
    }
    home
}
