use std::fs;
use std::path::PathBuf;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::support::{Home, attempt_line, attempt_lines};

fn files(shared: &Home) -> Vec<PathBuf> {
    let entries = fs::read_dir(shared.path("")).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

fn sync(home: &Home, shared: &Home) -> serde_json::Value {
    home.json(&["sync", shared.path("").to_str().unwrap()])
}

#[test]
fn machines_agree_after_syncing_in_any_order() {
    for seed in 0..4 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let (shared, homes) = (Home::new(), [Home::new(), Home::new(), Home::new()]);
        for n in 0..12 {
            let (about, at) = (
                format!("a{}", random.random_range(0..12)),
                "2026-02-01T08:00:00Z",
            );
            let rating = ["again", "easy"][n as usize % 2];
            homes[random.random_range(0..3)].import(match n % 4 {
                0 => json!({"id": format!("u{n}"), "type": "undo", "at": at, "attempt": about}).to_string(),
                1 | 2 => attempt_line("a", n),
                _ => json!({"id": format!("r{n}"), "type": "rate", "at": at, "attempt": about, "rating": rating}).to_string(),
            });
            sync(&homes[random.random_range(0..3)], &shared);
        }
        for home in homes.iter().chain(&homes) {
            sync(home, &shared);
        }
        let table = ["export", "--format", "csv"];
        assert_eq!(homes[0].records().len(), 12);
        for home in &homes[1..] {
            assert_eq!(home.records(), homes[0].records());
            assert_eq!(home.ok(&table), homes[0].ok(&table));
        }
        let lines = |file| fs::read_to_string(file).unwrap().lines().count();
        assert_eq!(files(&shared).into_iter().map(lines).sum::<usize>(), 12);
    }
}

#[test]
fn a_file_that_has_half_arrived_is_harmless() {
    let (a, b, shared) = (Home::new(), Home::new(), Home::new());
    a.import(attempt_lines("a", 2));
    sync(&a, &shared);
    let file = files(&shared).remove(0);
    let whole = fs::read(&file).unwrap();
    for length in (0..whole.len()).step_by(23) {
        fs::write(&file, &whole[..length]).unwrap();
        assert_eq!(sync(&b, &shared)["problems"], json!([]));
        assert_eq!(fs::read(&file).unwrap(), whole[..length]);
    }
    assert_eq!(b.records().len(), 1);
    fs::write(&file, whole).unwrap();
    sync(&b, &shared);
    assert_eq!(b.records(), a.records());
}

#[test]
fn a_torn_line_in_its_own_file_is_written_again() {
    let (a, b, shared) = (Home::new(), Home::new(), Home::new());
    a.import(attempt_lines("a", 2));
    sync(&a, &shared);
    let file = files(&shared).remove(0);
    let whole = fs::read(&file).unwrap();
    fs::write(&file, &whole[..whole.len() - 9]).unwrap();
    assert_eq!(sync(&a, &shared)["sent"], 1);
    assert_eq!(
        sync(&b, &shared),
        json!({"received": 2, "sent": 0, "problems": []})
    );
}

#[test]
fn a_copied_home_writes_to_a_file_of_its_own() {
    let (a, copy, shared) = (Home::new(), Home::new(), Home::new());
    a.import(attempt_line("a", 0));
    sync(&a, &shared);
    fs::copy(a.path("etude.db"), copy.path("etude.db")).unwrap();
    for (home, prefix) in [(&a, "b"), (&copy, "c")] {
        home.import(attempt_line(prefix, 1));
        sync(home, &shared);
    }
    assert_eq!(files(&shared).len(), 2);
}

#[test]
fn faults_in_the_folder_are_named_and_the_rest_is_merged() {
    let (home, shared) = (Home::new(), Home::new());
    shared.write("notes.jsonl", "not ours\n");
    shared.write(
        "etude-x.jsonl",
        format!("<<<<<<< HEAD\n{}", attempt_line("a", 0)),
    );
    let synced = sync(&home, &shared);
    assert_eq!(
        (
            &synced["received"],
            synced["problems"].as_array().unwrap().len()
        ),
        (&json!(1), 1)
    );

    shared.write("etude-x.jsonl", attempt_lines("a", 2).replace("100", "5"));
    home.refuses(
        &["sync", shared.path("").to_str().unwrap()],
        &["etude-x.jsonl, line 1", "\"a0\""],
    );
    assert_eq!(home.records().len(), 2);
    home.refuses(&["sync", "no/such/folder"], &["no/such/folder"]);
    home.refuses(&["sync"], &["sync_folder"]);
}

#[test]
fn a_file_that_icloud_has_not_downloaded_is_named() {
    let (shared, home) = (Home::new(), Home::new());
    shared.write(".etude-laptop.jsonl.icloud", "bplist00");
    let run = home.run(&["sync", shared.path("").to_str().unwrap()]);
    let said = run.stdout + &run.stderr;
    assert!(said.contains("etude-laptop.jsonl is in iCloud"), "{said}");
}
