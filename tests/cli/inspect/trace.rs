//! `etude trace` through lines of code.

use insta::assert_snapshot;
use serde_json::{Value, json};

use super::{almost_two_sum, attempting, python};
use crate::support::Home;

#[test]
fn own_code_is_traced_on_the_smallest_case_that_it_fails() {
    let home = attempting("two-sum", "python", &almost_two_sum());
    assert_eq!(
        home.json(&["trace", "--mine"])["args"],
        json!([[8, 3, 12, 6], 9])
    );
    home.run(&["run", "[777, 5, 1], 778"]);
    home.run(&["run", "[777, 1], 778"]);
    let trace = home.json(&["trace", "--mine"]);
    assert_eq!(
        (&trace["args"], &trace["answer"]),
        (&json!([[777, 1], 778]), &json!([]))
    );
    let steps = trace["steps"].as_array().unwrap();
    let lines = Vec::from_iter(steps.iter().map(|step| step["line"].as_u64().unwrap()));
    assert_eq!(lines, [3, 4, 5, 6, 8, 4, 5, 6, 8, 4, 9, 9]);
    let variables = json!({"nums": [777, 1], "target": 778, "seen": {"777": 0}, "i": 1, "x": 1});
    assert_eq!(
        (&steps[7]["variables"], &steps[7]["output"]),
        (&variables, &json!("at 1\n"))
    );
    assert_eq!(
        home.json(&["trace", "--mine", "[1, 2]", "3"])["answer"],
        json!([0, 1])
    );
}

#[test]
fn variables_are_drawn_as_what_they_are() {
    let code = python(
        "def maxDepth(self, root):
    queue, heap, stack = deque([root]), [], [1, 2]
    heappush(heap, 4)
    stack.pop()
    node = root.left
    head = ListNode(1, ListNode(2))
    head.next.next = tail = head.next
    grid, r, c = [[0, 0], [0, 0]], 1, 0
    grid[r][c] = 7
    nums, lo, hi = [5, 6, 7], 0, 2
    mid = (lo + hi) // 2
    mask = 1 << nums[mid]
    return mask // 0",
    );
    let home = attempting("104", "python", &code);
    assert_snapshot!(home.ok(&["trace", "--mine", "root = [1, 2, 3]"]));
}

#[test]
fn a_long_run_stops_at_the_stated_limit_whatever_it_catches() {
    let code = python(
        "def climbStairs(self, n):
    while True:
        try:
            n += 1
        except BaseException:
            pass",
    );
    let home = attempting("70", "python", &code);
    let trace = home.json(&["trace", "--mine", "3"]);
    assert_eq!(trace["steps"].as_array().unwrap().len(), 2000);
    assert_eq!(
        (&trace["cut"], &trace["answer"]),
        (&json!(true), &Value::Null)
    );
    let text = home.ok(&["trace", "--mine", "3"]);
    assert!(
        text.contains("first 100 of 2000") && text.contains("at most 2,000 steps"),
        "{text}"
    );
}

#[test]
fn other_languages_are_pointed_to_their_debugger() {
    let home = attempting("70", "rust", "impl Solution {}");
    home.refuses(&["trace", "--mine"], &["etude run --debug"]);
}

#[test]
fn the_model_solution_counts_as_seen_and_a_search_stays_free() {
    let rating_after = |drill: &str| {
        let code = Home::new().ok(&["solution", drill, "--lang", "python"]);
        let home = attempting(drill, "python", &code);
        let trace = home.json(&["trace", drill]);
        (
            trace.get("steps").is_some(),
            home.json(&["check"])["rating"].clone(),
        )
    };
    assert_eq!(rating_after("two-sum"), (true, json!("again")));
    assert_eq!(rating_after("rotting-oranges"), (false, json!("easy")));
}

#[test]
fn every_drill_has_a_trace_that_is_drawn_and_ends_on_an_answer_or_at_the_limit() {
    let home = Home::new();
    let list = home.json(&["list"]);
    for id in list
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["id"].as_str().unwrap())
    {
        let text = home.ok(&["trace", id, "--model"]);
        let has_failed = text.contains("Traceback") || text.contains('✗');
        assert!(text.contains("\nIn ") && !has_failed, "{id}: {text}");
        assert!(
            text.lines().all(|line| line.chars().count() <= 80),
            "{id}: {text}"
        );
    }
}
