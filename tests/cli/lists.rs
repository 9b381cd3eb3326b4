//! Lists, and the problems on them that etude cannot judge.

use std::fs;

use serde_json::{Value, json};

use crate::support::Home;
use crate::terminal::{self, Terminal};

/// No drill is planned for the first, and the last is known by its number alone.
const ACME: &str = "\
ID,Title,Difficulty,Frequency %,URL
140,Word Break II,Hard,100%,https://leetcode.com/problems/word-break-ii
1,Two Sum,Easy,50%,https://leetcode.com/problems/two-sum
,Café chat,,,
2999,,Easy,10%,
";
const LINK: &str = "https://leetcode.com/problems/word-break-ii/";
const SCRATCH: &str = "scratch/word-break-ii/python/solution.py";

fn with_list(text: &str) -> Home {
    let home = Home::new();
    home.ok(&["config", "language", "python"]);
    home.ok(&["config", "list", &home.write("acme.csv", text)]);
    home
}

fn column(rows: &Value, field: &str) -> Value {
    let rows = rows.as_array().unwrap().iter();
    rows.map(|row| row[field].clone()).collect()
}

#[test]
fn a_built_in_list_is_shown_in_its_order_with_tiers() {
    let home = Home::new();
    let bfs = home.json(&["list", "--list", "bfs"]);
    let numbers = json!([200, 994, 841, 752, 909, 127, 317, 847, 864, 3552]);
    assert_eq!(column(&bfs, "leetcode"), numbers);
    assert_eq!(
        (&bfs[5]["tier"], &bfs[5]["judged"]),
        (&json!("hard"), &json!(true))
    );
    assert_eq!(bfs[3]["lists"], json!(["bfs"]));
    let hard = home.json(&["list", "--list", "bfs", "--difficulty", "HARD"]);
    assert_eq!(column(&hard, "leetcode"), json!([127, 317, 847, 864]));
    assert!(
        home.ok(&["list"])
            .contains("  864  hard    shortest-path-to-get")
    );
    let block = home.json(&["show", "grid-bfs"]);
    assert_eq!(
        (&block["tier"], &block["lists"]),
        (&Value::Null, &json!([]))
    );

    let lists = home.json(&["lists"]);
    assert_eq!(
        column(&lists, "problems"),
        json!([75, 150, 75, 169, 75, 150, 10])
    );
    for list in lists.as_array().unwrap() {
        let drills = home.json(&["list", "--list", list["id"].as_str().unwrap()]);
        let drills = drills.as_array().unwrap().iter();
        assert_eq!(
            list["judged"],
            drills.filter(|it| it["judged"] == true).count()
        );
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved_and_its_other_lines_are_reported() {
    let home = Home::new();
    let marked = format!("\u{feff}{}", ACME.replace('\n', "\r\n"));
    for bytes in [
        ACME.as_bytes().to_vec(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.clone().into_bytes(),
        encoding_rs::WINDOWS_1252.encode(ACME).0.into_owned(),
    ] {
        let run = home.run(&["list", "--json", "--list", &home.write("acme.csv", bytes)]);
        let drills = serde_json::from_str(&run.stdout).unwrap();
        assert_eq!(
            column(&drills, "id"),
            json!(["word-break-ii", "two-sum", "2999"])
        );
        assert_eq!(column(&drills, "judged"), json!([false, true, false]));
        assert_eq!(column(&drills, "par_minutes"), json!([20, 6, 6]));
        assert!(run.stderr.contains("line 4: ,Café chat"), "{run:?}");
    }
}

#[test]
fn a_file_that_is_no_list_is_refused() {
    let home = Home::new();
    for (content, cause) in [
        (b"ID,Title\n".to_vec(), "names no problem"),
        (b"PK\x03\x04\0".to_vec(), "export the sheet as CSV"),
        (vec![b'1'; (4 << 20) + 1], "over 4 MiB"),
    ] {
        home.refuses(&["list", "--list", &home.write("x", content)], &[cause]);
    }
    home.refuses(
        &["list", "--list", "blind"],
        &["no list \"blind\"", "blind75"],
    );
    home.refuses(&["list", "--list", "mine"], &["no list"]);
}

#[test]
fn an_unjudged_problem_is_planned_rated_and_kept_with_its_code() {
    let home = with_list("140. Word Break II (easy)");
    let today = home.json(&["today", "--topic", "other"]);
    assert_eq!(today["drills"][0]["drill"], "word-break-ii");
    assert_eq!(today["drills"][0]["judged"], false);
    assert!(
        home.ok(&["today", "--topic", "other"])
            .contains("(not judged)")
    );
    let opened = home.json(&["next", "--topic", "other"]);
    assert_eq!(
        (&opened["link"], &opened["judged"]),
        (&json!(LINK), &json!(false))
    );
    assert!(home.read(SCRATCH).contains(LINK) && home.ok(&["show", "140"]).contains(LINK));
    home.write(SCRATCH, "my code\n");
    for command in [&["check"][..], &["hint"], &["learn"], &["solution", "140"]] {
        home.refuses(command, &["not judged", LINK, "etude done"]);
    }
    home.set_now("2026-03-02T09:20:00+01:00");
    let done = home.json(&["done", "good"]);
    assert_eq!(
        (&done["drill"], &done["rating"]),
        (&json!("word-break-ii"), &json!("good"))
    );
    home.refuses(&["done", "good"], &["no attempt is open"]);
    let attempt = &home.json(&["log", "140"])[0];
    assert_eq!(
        (&attempt["code"], &attempt["seconds"]),
        (&json!("my code\n"), &json!(1200))
    );
    assert_eq!(home.json(&["stats"])["attempts"], 1);
    assert_eq!(home.json(&["stats", LINK])["due"], done["due"]);
    home.ok(&["report"]);
    assert!(
        home.read("etude-report.html")
            .contains("Word Break II (not judged)")
    );

    home.set_now(&format!("{}T09:00:00+01:00", done["due"].as_str().unwrap()));
    assert_eq!(home.json(&["next"])["drill"], "word-break-ii");
    assert!(!home.read(SCRATCH).contains("my code"));
    assert_eq!(home.json(&["giveup"])["rating"], "again");
    assert_eq!(home.json(&["undo"])["due"], done["due"]);
    home.ok(&["start", "140"]);
    assert_eq!(home.json(&["skip"])["drill"], "word-break-ii");
    home.ok(&["suspend", "140"]);
    assert_eq!(home.json(&["list", "--list", "mine"])[0]["suspended"], true);
}

#[test]
fn the_focus_may_be_a_topic_that_only_the_list_has() {
    let home = with_list("Title,Difficulty,Tags\nRank Scores,Medium,Database\nTwo Sum,Easy,Array");
    home.ok(&["config", "focus", "sql"]);
    let planned = column(&home.json(&["today"])["drills"], "drill");
    assert_eq!(planned, json!(["rank-scores"]));
}

#[test]
fn done_is_no_way_round_the_judge() {
    let home = with_list(ACME);
    home.ok(&["start", "two-sum"]);
    home.refuses(&["done", "easy"], &["is judged", "etude check"]);
    assert_eq!(home.json(&["log"]), json!([]));
}

#[test]
fn work_outlives_the_list_and_joins_a_drill_that_is_added_later() {
    let home = with_list(ACME);
    home.ok(&["start", "2999"]);
    home.ok(&["done", "again"]);
    home.ok(&["start", "140"]);
    home.write(SCRATCH, "my code\n");
    home.ok(&["config", "list", "bfs"]);
    home.ok(&["start", "two-sum"]);
    assert_eq!(home.json(&["start", "word-break-ii"])["resumed"], true);
    assert_eq!(home.json(&["done", "easy"])["due"], Value::Null);
    assert_eq!(home.ok(&["log", "word-break-ii", "--show"]), "my code\n");
    assert!(home.ok(&["log"]).contains("not judged"));

    let other = Home::new();
    let run = other.run(&["import", &other.write("export", home.ok(&["export"]))]);
    assert!(
        run.code == 0 && !run.stderr.contains("no such drill"),
        "{run:?}"
    );
    for (id, facts) in [
        ("mine-140", "title = 'Word Break II'\nleetcode = 140"),
        ("mine-2999", "title = 'Powerful'\nleetcode = 2999"),
    ] {
        let manifest = format!(
            "{facts}\nsignature = 'f(n: int) -> int'\npar_minutes = 5\nstatement = 'Return n.'\n\
             examples = [{{ args = '1', answer = '1' }}]"
        );
        other.write(&format!("drills/{id}/drill.toml"), manifest);
        other.write(&format!("drills/{id}/solution.py"), "def f(n): return n");
        assert_eq!(other.json(&["stats", id])["attempts"], 1);
        assert_eq!(other.json(&["log", id]).as_array().unwrap().len(), 1);
    }
}

#[test]
fn a_lists_text_stays_text() {
    let home = with_list("Title,Difficulty\n../../<b>Up\x1b[2J,Easy\n");
    let mut shown = home.ok(&["start", "bup2j"]) + &home.ok(&["show", "bup2j"]);
    shown += &(home.ok(&["done", "good"]) + &home.ok(&["list", "--json", "--list", "mine"]));
    assert!(
        shown.contains("<b>Up\\u{1b}[2J") && !shown.contains('\x1b'),
        "{shown}"
    );
    assert!(
        !home
            .read("scratch/bup2j/python/solution.py")
            .contains('\x1b')
    );
    assert_eq!(fs::read_dir(home.path("scratch")).unwrap().count(), 1);
    home.ok(&["report"]);
    assert!(home.read("etude-report.html").contains("&lt;b&gt;Up"));
}

#[test]
fn the_screen_gives_the_link_takes_a_rating_and_filters_the_browser() {
    if !terminal::is_available() {
        return;
    }
    let home = with_list(ACME);
    home.ok(&["start", "140"]);
    let terminal = Terminal::run(&home, "etude");
    assert!(terminal.wait_for(LINK).contains("hard · not judged"));
    terminal.keys(&["c"]).wait_for("It is not judged.");
    home.write(SCRATCH, "my code\n");
    terminal.wait_for("Saved.");
    let summary = terminal.keys(&["2"]).wait_for("✓ Done");
    assert!(
        summary.contains("my code") && !summary.contains("Model"),
        "{summary}"
    );
    terminal.keys(&["3"]).wait_for("[3 good]");

    let mine = terminal.keys(&["b", "l"]).wait_for("1 of 3 practised");
    assert!(
        mine.contains("140  hard    Word Break II (not judged)"),
        "{mine}"
    );
    terminal.keys(&["t"]).wait_for("acme · easy");
    terminal.keys(&["l"]).wait_for("Blind 75 · easy");
    terminal
        .keys(&["Enter"])
        .wait_for("scratch/contains-duplicate/");
    terminal.keys(&["q"]).wait_for_exit();
    assert_eq!(home.json(&["log"])[0]["rating"], "good");
}
