//! Lists in the shapes in which people have them.

use std::sync::LazyLock;

use proptest::prelude::*;

use super::catalogue;
use crate::drill::Difficulty;
use crate::fuzz::{damaged, seeded};
use crate::lists::{Entry, List, Names, Problem};

static NAMES: LazyLock<Names> = LazyLock::new(|| Names::new(&catalogue()));

const WITH_IDS: &str = "\
ID,URL,Title,Difficulty,Acceptance %,Frequency %
1,https://leetcode.com/problems/two-sum,Two Sum,Easy,55.8%,62.5%
175,https://leetcode.com/problems/combine-two-tables,Combine Two Tables,Easy,78.0%,25.0%
50,https://leetcode.com/problems/powx-n,\"Pow(x, n)\",Medium,37.0%,100.0%
195,https://leetcode.com/problems/tenth-line,Tenth Line,Easy,35.1%,25.0%
";

const WITH_TOPICS: &str = "\
Difficulty,Title,Frequency,Acceptance Rate,Link,Topics
MEDIUM,LRU Cache,100.0,0.45,https://leetcode.com/problems/lru-cache,\"Hash Table, Design\"
HARD,Word Break II,61.2,0.53,https://leetcode.com/problems/word-break-ii,\"Array, Backtracking\"
EASY,Big Countries,5.0,0.68,https://leetcode.com/problems/big-countries,Database
";

const WITH_OLD_SLUGS: &str = "\
ID,Title,Acceptance,Difficulty,Frequency,Leetcode Question Link
50,Pow(x;n),30.3%,Medium,1.25, https://leetcode.com/problems/powx-n
518,Coin Change 2,50.2%,Medium,0.031, https://leetcode.com/problems/coin-change-2
28,Implement strStr(),34.5%,Easy,0, https://leetcode.com/problems/implement-strstr
547,Friend Circles,58.6%,Medium,0.5, https://leetcode.com/problems/friend-circles
";

const PERSONAL_SHEET: &str = "\
Question Number,Question Name,Array,Difficulty,Completed,Solution Notes
1,Two Sum,x,Easy,Yes,\"hash map, one pass\"
2,Contains Duplicate,x,Easy,Yes,\"a set,
or sort; like https://leetcode.com/problems/3sum\"
3,Two Sum IV - Input is a BST,,Easy,No,

4,ask Priya about graphs,,,,
5,,,,,
,,,,,
6,Number of Islands,,Medium,No,bfs, then dfs
";

const CHECKLIST: &str = "\
# Prep

## Binary Search
- [x] [Koko Eating Bananas](https://leetcode.com/problems/koko-eating-bananas/) - redo, 2 tries
- [ ] Search a 2D Matrix (medium)
  - [ ] [4. Median of Two Sorted Arrays](https://leetcode.com/problems/median-of-two-sorted-arrays/description/)
- [ ] Update my CV
---
- Binary Search
  - [X] **Two Sum II**: two pointers
  - [ ] [Word Break II](https://leetcode.com/problems/word-break-ii)
- [ ] 2 mock interviews
### 200. Number of Islands
";

fn read(text: &str) -> (Vec<(Problem, Entry)>, Vec<usize>) {
    let loaded = List::parse("list", text, &NAMES).unwrap();
    let problems = loaded.list.problems(&NAMES).into_iter();
    (
        Vec::from_iter(problems.map(|(problem, entry)| (problem, entry.clone()))),
        loaded.unmatched.iter().map(|it| it.line).collect(),
    )
}

#[track_caller]
fn assert_reads(text: &str, ids: &str, unmatched: &[usize]) {
    let (problems, lines) = read(text);
    let found = Vec::from_iter(problems.into_iter().map(|(problem, _)| problem.id));
    assert_eq!((&*found.join(" "), &*lines), (ids, unmatched));
}

fn frequencies(text: &str) -> Vec<f32> {
    Vec::from_iter(read(text).0.iter().flat_map(|(_, entry)| entry.frequency))
}

#[test]
fn company_exports_give_their_problems_and_frequencies() {
    assert_reads(
        WITH_IDS,
        "two-sum combine-two-tables powx-n tenth-line",
        &[],
    );
    assert_eq!(frequencies(WITH_IDS), [62.5, 25.0, 100.0, 25.0]);
    assert_reads(WITH_TOPICS, "lru-cache word-break-ii big-countries", &[]);
    assert_eq!(frequencies(WITH_TOPICS), [100.0, 61.2, 5.0]);
    let ids = "powx-n coin-change-ii find-the-index-of-the-first-occurrence-in-a-string \
               number-of-provinces";
    assert_reads(WITH_OLD_SLUGS, ids, &[]);
    assert_eq!(frequencies(WITH_OLD_SLUGS), [1.25, 0.031, 0.0, 0.5]);
}

#[test]
fn an_unknown_problem_takes_its_facts_from_its_row() {
    let facts = |text, row: usize| {
        let it = read(text).0.remove(row).0;
        (it.number, it.title, it.tier, it.topic)
    };
    let (easy, hard) = (Some(Difficulty::Easy), Some(Difficulty::Hard));
    let expected =
        |number, title: &str, tier, topic: &str| (number, title.into(), tier, topic.into());
    assert_eq!(
        facts(WITH_IDS, 3),
        expected(Some(195), "Tenth Line", easy, "other")
    );
    assert_eq!(
        facts(WITH_TOPICS, 1),
        expected(None, "Word Break II", hard, "backtracking")
    );
    assert_eq!(
        facts(WITH_TOPICS, 2),
        expected(None, "Big Countries", easy, "sql")
    );
    assert_eq!(
        facts(PERSONAL_SHEET, 2),
        expected(None, "Two Sum IV - Input is a BST", easy, "other")
    );
}

#[test]
fn tabs_and_semicolons_read_as_commas_do() {
    let tabs = WITH_OLD_SLUGS.replace(',', "\t");
    let semicolons = WITH_OLD_SLUGS
        .replace("Pow(x;n)", "\"Pow(x;n)\"")
        .replace(',', ";");
    let decimal_commas = semicolons.replace("1.25", "1,25");
    let with_a_title = format!("Acme, last 6 months,,\n\n{WITH_OLD_SLUGS}");
    for text in [tabs, decimal_commas, with_a_title] {
        assert_eq!(read(&text).0, read(WITH_OLD_SLUGS).0, "{text}");
    }
}

#[test]
fn a_number_that_counts_the_rows_names_no_problem() {
    let ids = "two-sum contains-duplicate two-sum-iv-input-is-a-bst number-of-islands";
    assert_reads(PERSONAL_SHEET, ids, &[7, 8]);
    assert_reads(
        "1. Two Sum\n2. Add Two Strings\n3. Mock Interview",
        "two-sum",
        &[2, 3],
    );
    assert_reads(
        "1. Clone Graph\n2. 217. Contains Duplicate\n3. 15",
        "clone-graph contains-duplicate 3sum",
        &[],
    );
    assert_reads(
        "Name,No\nTwo Sum,1\nClone Graph,2\nLongest Substring,3",
        "two-sum clone-graph",
        &[4],
    );
}

#[test]
fn a_checklist_gives_its_problems_and_not_its_headings() {
    let ids = "koko-eating-bananas search-a-2d-matrix median-of-two-sorted-arrays \
               two-sum-ii-input-array-is-sorted word-break-ii number-of-islands";
    assert_reads(CHECKLIST, ids, &[7, 12]);
    let tables = "## Arrays\n| # | Problem | Level |\n|---|:--|--|\n\
        | 1 | [Two Sum](https://leetcode.com/problems/two-sum) | Easy |\n\n## More\n\
        | # | Problem | Level |\n|---|---|---|\n| 140 | Word Break II | Hard |\n| | lunch | |\n\n200";
    assert_reads(tables, "two-sum word-break-ii number-of-islands", &[10]);
}

#[test]
fn numbers_titles_and_links_may_be_mixed() {
    for (line, id) in [
        ("200", "number-of-islands"),
        ("LC #200", "number-of-islands"),
        ("0200-number-of-islands", "number-of-islands"),
        ("200. 岛屿数量", "number-of-islands"),
        ("200,Number of Islands,Medium", "number-of-islands"),
        ("number of islands  # redo", "number-of-islands"),
        ("Number of Islands Medium", "number-of-islands"),
        (
            "leetcode.com/problems/number-of-islands/?envType=x",
            "number-of-islands",
        ),
        (
            "https://neetcode.io/problems/count-number-of-islands",
            "number-of-islands",
        ),
        ("305. Number of Islands II", "number-of-islands-ii"),
        ("Number of Islands II (Hard)", "number-of-islands-ii"),
        ("305", "305"),
        ("3Sum", "3sum"),
        ("Q3. Group Anagrams", "group-anagrams"),
        (
            "LC 121: Best Time to Buy & Sell Stock",
            "best-time-to-buy-and-sell-stock",
        ),
        (
            "1. LC 140 Word Break II\n2. Two Sum\n3. Candy",
            "word-break-ii two-sum candy",
        ),
        ("Graphs,Clone Graph,Medium", "clone-graph"),
        ("Sum of Squares,Binary Search,Medium", "sum-of-squares"),
        ("- [ ] [Medium] Coin Change", "coin-change"),
        ("## Two Sum\n## Binary Search\n3.", "two-sum"),
        ("Two Sum, Clone Graph; Candy", "two-sum clone-graph candy"),
        ("Koko Eating Bananas, Binary Search", "koko-eating-bananas"),
        (
            "leetcode.com/problems/candy leetcode.com/problems/ipo/",
            "candy ipo",
        ),
        ("01 Matrix", "01-matrix"),
        ("Pow(x, n)", "powx-n"),
        ("Binary Search", "binary-search"),
        ("456. 132 Pattern", "132-pattern"),
        ("650. 2 Keys Keyboard", "2-keys-keyboard"),
        ("18. 4Sum", "4sum"),
        (
            "653. Two Sum IV - Input is a BST",
            "two-sum-iv-input-is-a-bst",
        ),
        ("140. Word Break II - redo", "word-break-ii"),
        ("1, 15 200", "two-sum 3sum number-of-islands"),
    ] {
        assert_reads(line, id, &[]);
    }
    for line in [
        "https://www.lintcode.com/problem/919/",
        "https://open.kattis.com/problems/hello",
        "Week 2",
        "2026-03-02",
        "2026 Interview Prep",
        "30 minutes of review",
        "Number of Islands II",
        "123456",
        "0",
        "Hard",
    ] {
        assert_reads(&format!("LRU Cache\n{line}"), "lru-cache", &[2]);
    }
}

#[test]
fn a_repeated_problem_keeps_its_first_place_and_its_highest_frequency() {
    let text = "Title,Frequency\nTwo Sum,3\nClone Graph,4\ntwo-sum,9\nTWO SUM,1";
    assert_reads(text, "two-sum clone-graph", &[]);
    assert_eq!(frequencies(text), [9.0, 4.0]);
    assert_reads(
        "140\n140. Word Break II\nhttps://leetcode.com/problems/word-break-ii",
        "word-break-ii",
        &[],
    );
}

#[test]
fn a_quote_that_is_never_closed_hides_no_later_row() {
    assert_reads(
        "Title,Notes\nTwo Sum,\"a map\nClone Graph,dfs\nLunch,\n",
        "two-sum clone-graph",
        &[4],
    );
}

#[test]
fn a_list_with_no_problem_or_too_many_is_refused() {
    let too_many = Vec::from_iter((1..=5001).map(|number| number.to_string())).join("\n");
    for (text, cause) in [
        ("", "names no problem"),
        (WITH_TOPICS.lines().next().unwrap(), "names no problem"),
        ("milk\neggs", "line 1: milk"),
        (&too_many, "over 5000"),
        (&"1\n".repeat(20_001), "over 20000 lines"),
        (&"1 ".repeat(20_000), "over 32 KiB"),
    ] {
        let error = List::parse("list", text, &NAMES).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

fn has_safe_ids(list: &List) -> bool {
    let is_safe = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    let mut ids = list.problems(&NAMES).into_iter().map(|(it, _)| it.id);
    ids.all(|id| id.chars().all(is_safe) && (1..=120).contains(&id.len()))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_damaged_file_gives_safe_ids_and_survives_json(
        text in damaged(&[WITH_IDS, WITH_TOPICS, WITH_OLD_SLUGS, PERSONAL_SHEET, CHECKLIST]),
    ) {
        if let Ok(loaded) = List::parse("list", &text, &NAMES) {
            prop_assert!(has_safe_ids(&loaded.list));
            let json = serde_json::to_string(&loaded.list).unwrap();
            prop_assert_eq!(serde_json::from_str::<List>(&json).unwrap(), loaded.list);
        }
    }

    #[test]
    fn an_entry_from_another_machine_gives_a_safe_id(slug in r"[./\\a-c\x1b é-]{0,9}") {
        let entry = Entry { slug: Some(slug), ..Entry::default() };
        let list = List { id: None, title: String::new(), entries: vec![entry] };
        prop_assert!(has_safe_ids(&list));
    }
}
