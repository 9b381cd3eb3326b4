//! Known mistakes: their files, the snapshot of their replies, and the names that they give.

use std::fs;

use crate::support::Home;
use crate::toolchain::{children, installed, judge, repository};

const FLAT_COUNTS: &str = "def longestRise(nums):
    best = rise = 1
    for a, b in pairwise(nums):
        rise = rise + 1 if b >= a else 1
        best = max(best, rise)
    return best
";
const HEADER: &str =
    "# says = 'Equal values do not rise.'\n# block = 'rise'\n# args = '[2, 2]'\n\n";

fn copy_folder(home: &Home, from: &str, to: &str) {
    for path in children(&repository(from)) {
        let name = path.file_name().unwrap().to_str().unwrap();
        if path.is_dir() {
            copy_folder(home, &format!("{from}/{name}"), &format!("{to}/{name}"));
        } else {
            home.write(&format!("{to}/{name}"), fs::read(&path).unwrap());
        }
    }
}

#[track_caller]
fn assert_unsound(home: &Home, drill: &str, fault: &str) {
    let run = home.run(&["verify", drill, "--lang", "python"]);
    assert!(run.code == 1 && run.stdout.contains(fault), "{run:#?}");
}

#[test]
fn an_own_drill_of_the_first_release_works_unchanged() {
    let home = Home::new();
    copy_folder(&home, "tests/fixtures/release-0.1/drills", "drills");
    home.ok(&["verify", "rise", "--lang", "python"]);
    let name = |code: &str| judge(&home, "rise", "py", code)["mistake"].clone();
    assert_eq!(name(FLAT_COUNTS), "equal-counts");
    let right = FLAT_COUNTS.replace(">=", ">");
    assert_eq!(
        name(&right.replace("return best", "return rise")),
        "last-rise-only"
    );
    assert_eq!(judge(&home, "rise", "py", right)["verdict"], "pass");
}

#[test]
fn a_format_that_is_too_new_is_refused_before_its_unknown_keys() {
    let home = Home::new();
    home.ok(&["new", "rise"]);
    let manifest = home.read("drills/rise/drill.toml");
    home.write("drills/rise/drill.toml", format!("format = 1\n{manifest}"));
    home.ok(&["show", "rise"]);
    home.write(
        "drills/rise/drill.toml",
        format!("new_key = 1\nformat = 2\n{manifest}"),
    );
    home.refuses(
        &["show", "rise"],
        &["drill.toml, line 2", "format 2", "a newer etude"],
    );
}

#[test]
fn an_own_drill_names_a_mistake_from_a_file() {
    let home = Home::new();
    home.ok(&["new", "rise"]);
    home.write(
        "drills/rise/mistakes/flat-counts.py",
        [HEADER, FLAT_COUNTS].concat(),
    );
    home.write("drills/rise/mistakes/sketch.png", [0, 159, 0, 0, 255]);
    home.ok(&["verify", "rise", "--lang", "python"]);
    let report = judge(&home, "rise", "py", FLAT_COUNTS);
    assert_eq!(report["mistake"], "flat-counts");
}

#[test]
fn a_bad_mistake_file_is_reported_with_its_cure() {
    for (name, header, words) in [
        ("flat.py", "", ["flat.py", "`says`, `block` and `args`"]),
        ("flat.2.py", "", ["flat.2.py", "rename it to flat.py"]),
        (
            "flat.py",
            "# says = 'a'\n# block = \n",
            ["flat.py", "line 2"],
        ),
        (
            "flat.py",
            &HEADER.replace("[2, 2]", "2"),
            ["flat.py", "int[]"],
        ),
    ] {
        let home = Home::new();
        home.ok(&["new", "rise"]);
        let path = format!("drills/rise/mistakes/{name}");
        home.write(&path, [header, FLAT_COUNTS].concat());
        home.refuses(&["show", "rise"], &words);
    }
}

#[test]
fn one_command_adds_a_mistake_to_the_snapshot_and_a_stale_one_is_found() {
    let home = Home::new();
    copy_folder(&home, "drills/dp/coin-change", "coin-change");
    let (folder, file) = ("./coin-change", "coin-change/mistakes/smallest-only.py");
    let code = "# says = 'Other coins may do better.'\n# block = 'unbounded-knapsack'
# args = '[1, 2], 2'\n
def coinChange(coins, amount):
    return -1 if amount % min(coins) else amount // min(coins)\n";
    // The others are left out, so that Python is the only toolchain needed.
    fs::remove_dir_all(home.path("coin-change/mistakes")).unwrap();
    for name in [
        "biggest-first.py",
        "each-used-once.py",
        "totals-solved-again.py",
    ] {
        let text = fs::read(repository("drills/dp/coin-change/mistakes").join(name)).unwrap();
        home.write(&format!("coin-change/mistakes/{name}"), text);
    }
    home.write(file, code);
    assert_unsound(&home, folder, "stale: it shows no failure of");

    home.ok(&["verify", "--update", folder, "--lang", "python", "--quick"]);
    let snapshot = home.read("coin-change/mistakes/snapshot.txt");
    assert!(snapshot.contains("[[1,2],2] -> 1\n  smallest-only.py: 2\n"));

    home.write(file, code.replace("-1 if", "-2 if"));
    assert_unsound(&home, folder, "smallest-only.py now gives `-2`");
    fs::remove_file(home.path(file)).unwrap();
    assert_unsound(&home, folder, "there is no smallest-only.py any more");
    home.refuses(&["verify", "--update", "two-sum"], &["not the folder"]);
}

#[test]
fn a_whole_number_matches_the_same_double() {
    if !installed("js") {
        return;
    }
    let code = "class MedianFinder {
        nums = [];
        addNum(num) {
            let [low, high] = [0, this.nums.length];
            while (low < high) {
                const middle = (low + high) >> 1;
                if (this.nums[middle] < num) low = middle + 1; else high = middle;
            }
            this.nums.splice(low, 0, num);
        }
        findMedian() {
            const count = this.nums.length;
            return Math.trunc((this.nums[(count - 1) >> 1] + this.nums[count >> 1]) / 2);
        }
    }";
    let report = judge(&Home::new(), "find-median-from-data-stream", "js", code);
    assert_eq!(report["mistake"], "half-dropped");
}

#[test]
fn where_several_answers_are_right_the_checkers_objection_is_matched() {
    let home = Home::new();
    home.write(
        "drills/peak/drill.toml",
        "title = 'Peak'\nsignature = 'peak(nums: int[]) -> int'\npar_minutes = 1
        statement = 'An index of the greatest value.'\nexamples = [{ args = '[1, 5]', answer = '1' }]",
    );
    home.write(
        "drills/peak/solution.py",
        "def peak(nums): return nums.index(max(nums))",
    );
    home.write(
        "drills/peak/cases.py",
        "def generate(draw): return (draw.ints((6, 12), (0, 1)) + [0, 0, 1],)
def check(args, expected, got):
    assert 0 <= got < len(args[0]), 'no such index'
    assert args[0][got] == args[0][expected], 'not the greatest'",
    );
    home.write(
        "drills/peak/mistakes/least.py",
        "# says = ''\n# block = 'peak'\n# args = '[1, 5]'\ndef peak(nums): return nums.index(min(nums))",
    );
    let name = |answer: &str| {
        judge(
            &home,
            "peak",
            "py",
            format!("def peak(nums): return {answer}"),
        )["mistake"]
            .clone()
    };
    assert_eq!(name("len(nums) - 1 - nums[::-1].index(min(nums))"), "least");
    assert!(name("len(nums)").is_null());
}
