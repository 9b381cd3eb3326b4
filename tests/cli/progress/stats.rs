use serde_json::{Value, json};

use super::{assert_has, assert_plain_and_narrow, attempt, february, home_with, undo};

fn row<'a>(rows: &'a Value, field: &str, value: &str) -> &'a Value {
    let mut rows = rows.as_array().unwrap().iter();
    rows.find(|row| row[field] == value).unwrap()
}

#[test]
fn weeks_count_what_was_recalled_and_take_the_median_time() {
    let timed = |id, seconds: u32| attempt(id, "2026-02-24", json!({"seconds": seconds}));
    let home = home_with(&[
        attempt("alone", "2026-02-10", json!({})),
        timed("a", 60),
        timed("b", 120),
        timed("c", 150),
        timed("d", 300),
        timed("e", 3000),
        attempt("gave-up", "2026-02-25", json!({"outcome": "gave_up"})),
        attempt("copied", "2026-03-01", json!({"saw_solution": true})),
        // Monday by the clock, but still Sunday's practice.
        attempt(
            "night",
            "",
            json!({"finished_at": "2026-03-02T03:00:00+01:00", "seconds": null}),
        ),
        attempt("undone", "2026-02-26", json!({})),
        undo("undone"),
    ]);
    let stats = home.json(&["stats"]);
    let totals = ["attempts", "days_practised", "streak"].map(|field| &stats[field]);
    assert_eq!(totals, [9, 4, 1]);
    assert_eq!(row(&stats["calendar"], "date", "2026-03-01")["attempts"], 2);
    assert_eq!(
        stats["weeks"],
        json!([
            {"from": "2026-02-09", "attempts": 1, "learning": 0, "passed": 1, "pass_rate": null, "time_against_par": null},
            {"from": "2026-02-16", "attempts": 0, "learning": 0, "passed": 0, "pass_rate": null, "time_against_par": null},
            {"from": "2026-02-23", "attempts": 8, "learning": 0, "passed": 6, "pass_rate": 0.75, "time_against_par": 0.5},
        ])
    );
    let text = home.ok(&["stats"]);
    assert_has(
        &text,
        &[
            "too few attempts",
            "no practice",
            "75%",
            "0.50×",
            "Too few reviews",
        ],
    );
    assert_plain_and_narrow(&text);
}

#[test]
fn recall_and_load_agree_with_list_and_plan() {
    let home = home_with(&[february()]);
    let (stats, drill) = (home.json(&["stats"]), home.json(&["stats", "grid-bfs"]));
    let list = home.json(&["list"]);
    let listed = row(&list, "id", "grid-bfs");
    assert_eq!(
        row(&stats["topics"], "topic", "search")["recall"],
        listed["recall"]
    );
    assert_eq!(
        row(&stats["topics"], "topic", "trees")["recall"],
        Value::Null
    );
    for field in ["attempts", "due", "stability", "recall"] {
        assert_eq!(drill[field], listed[field]);
    }
    assert_eq!(stats["load"], home.json(&["plan"])["weeks"]);
}

#[test]
fn predictions_are_set_against_the_reviews_that_they_were_made_for() {
    let home = home_with(&[february()]);
    let reviews = home.json(&["stats", "grid-bfs"])["reviews"].take();
    assert_eq!(
        reviews[0],
        json!({"date": "2026-02-01", "rating": "good", "result": "recalled", "predicted": null})
    );
    let bands = home.json(&["stats"])["calibration"].take();
    let (mut counted, mut figures) = (0, 0);
    for band in bands.as_array().unwrap() {
        let range = band["from"].as_f64()..band["to"].as_f64();
        let all = reviews.as_array().unwrap().iter();
        let within = Vec::from_iter(all.filter(|it| range.contains(&it["predicted"].as_f64())));
        assert_eq!(band["reviews"], within.len());
        assert_eq!(band["actual"].is_null(), within.len() < 10);
        counted += within.len();
        if let Some(actual) = band["actual"].as_f64() {
            let passed = within.iter().filter(|it| it["rating"] != "again").count();
            assert!((actual - passed as f64 / within.len() as f64).abs() < 1e-6);
            figures += 1;
        }
    }
    assert!(counted == 27 && figures > 0, "{bands}");
}

#[test]
fn a_block_failed_today_is_weakest_and_only_a_repeated_mistake_is_listed() {
    let slips = json!({"mistakes": ["walls-not-checked", "stack-not-queue", "stack-not-queue"]});
    let home = home_with(&[
        attempt("a", "2026-02-20", slips),
        attempt(
            "b",
            "2026-02-25",
            json!({"mistakes": ["walls-not-checked"]}),
        ),
        attempt(
            "c",
            "2026-03-02",
            json!({"drill": "state-bfs", "outcome": "gave_up"}),
        ),
    ]);
    let stats = home.json(&["stats"]);
    assert_eq!(stats["weakest_blocks"][0]["drill"], "state-bfs");
    assert_eq!(
        stats["mistakes"],
        json!([{
            "mistake": "walls-not-checked", "attempts": 2, "drill": "grid-bfs",
            "date": "2026-02-25", "block": "grid-neighbours",
        }])
    );
    assert_has(
        &home.ok(&["stats"]),
        &["from only 1 attempt", "Revisit grid-neighbours"],
    );
}

#[test]
fn a_curve_marks_its_reviews_in_order_without_colour() {
    let home = home_with(&[
        attempt("a", "2026-02-01", json!({"hints": 1})),
        attempt("b", "2026-02-10", json!({"outcome": "gave_up"})),
        attempt("c", "2026-02-20", json!({"seconds": 60})),
    ]);
    let text = home.ok(&["stats", "grid-bfs"]);
    let axis = text.lines().find(|line| line.contains('└')).unwrap();
    assert_eq!(axis.replace(|c: char| !c.is_ascii_uppercase(), ""), "HAE");
    assert_has(&text, &["today", "too few", "first sight"]);
    assert_plain_and_narrow(&text);
    home.refuses(&["stats", "grid-bsf"], &["grid-bfs"]);
}
