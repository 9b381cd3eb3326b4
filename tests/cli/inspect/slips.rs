//! Misuses of a language, which are pointed out only in code that fails.

use serde_json::{Value, json};

use super::python;
use crate::support::Home;
use crate::toolchain::{installed, judge};

#[track_caller]
fn assert_only_remark(report: &Value, start: &str) {
    let remarks = report["remarks"].as_array().unwrap();
    assert!(
        remarks.len() == 1 && remarks[0].as_str().unwrap().starts_with(start),
        "{start}: {report}"
    );
}

fn on_contains_duplicate(home: &Home, parameters: &str, body: &str) -> Value {
    let body = body.replace('\n', "\n    ");
    let code = python(&format!(
        "def containsDuplicate(self, {parameters}):\n    {body}"
    ));
    judge(home, "217", "py", code)
}

#[test]
fn pythons_slips_are_named_with_their_line() {
    let home = Home::new();
    for (body, remark) in [
        (
            "print(len(set(nums)) < len(nums))\nreturn None",
            "It prints the right answer",
        ),
        (
            "print('repeats:', len(nums) - len(set(nums)))",
            "Line 3: the function prints",
        ),
        (
            "for x in nums:\n  if nums.count(x) > 1:\n    return True\n  else:\n    return False",
            "Line 3: every way through this loop's body",
        ),
        (
            "for x in nums:\n  nums.remove(x)\n  if x in nums:\n    return True\nreturn False",
            "Line 4: `nums` gains or loses items",
        ),
        (
            "seen = [[0] * 7] * 7\nseen[0][0] = 1\nreturn seen[1][0] == 1",
            "Line 3: this puts one and the same row",
        ),
        (
            "seen = []\nfor x in nums[:9]:\n  if (x, 0) in seen:\n    return True\n  seen.append([x, 0])\nreturn False",
            "Line 5: this compares a tuple with a list",
        ),
        (
            "seen = set()\nseen.add([1, 2])",
            "Line 4: a list can be neither",
        ),
        (
            "return len(set(nums)) < len(nums),",
            "Line 3: the comma at the end",
        ),
    ] {
        assert_only_remark(&on_contains_duplicate(&home, "nums", body), remark);
    }
    let body = "for x in nums:\n  if x in seen:\n    return True\n  seen.add(x)\nreturn False";
    let report = on_contains_duplicate(&home, "nums, seen=set()", body);
    assert_only_remark(&report, "Line 2: the default of `seen`");
}

#[test]
fn what_only_looks_like_a_slip_is_let_be() {
    let home = Home::new();
    let harmless = "rows = [[0] * 2] * 2
rows[0] = [1, 1]
queue = [0]
for x in queue:
  queue.append(x + 1) if x < 2 else print(x)
for x in queue[:]:
  queue.remove(x)
for x in rows:
  if x:
    rows.remove(x)
    break
def inner(memo={}):
  memo[0] = 1
for x in nums:
  if x is not None:
    continue
  return True
return nums[0] > 0";
    let report = on_contains_duplicate(&home, "nums", harmless);
    assert_eq!(
        (&report["verdict"], &report["remarks"]),
        (&json!("wrong_answer"), &json!([]))
    );
    let passing = "for _ in nums:\n  return len(set(nums)) < len(nums)";
    let report = on_contains_duplicate(&home, "nums", passing);
    assert_eq!(
        (&report["verdict"], &report["remarks"]),
        (&json!("pass"), &json!([]))
    );
}

#[test]
fn a_recursion_that_repeats_itself_is_told_the_count() {
    let home = Home::new();
    let code = python(
        "def climbStairs(self, n):
    return 1 if n < 2 else self.climbStairs(n - 1) + self.climbStairs(n - 2)",
    );
    let report = judge(&home, "70", "py", code);
    assert_only_remark(&report, "Line 2: `climbStairs(1)` was worked out 6,1");
    assert!(
        !report["message"].as_str().unwrap().contains("def "),
        "{report}"
    );
    let code = python("def climbStairs(self, n):\n    return self.climbStairs(n // 2)");
    assert_only_remark(
        &judge(&home, "70", "py", code),
        "Line 2: `climbStairs(0)` is called again",
    );
}

#[test]
fn a_timeout_points_at_the_loop_that_never_ends() {
    let code = python(
        "def climbStairs(self, n):
    for _ in range(2):
        while n:
            for step in range(3):
                self.idle()
def idle(self):
    pass",
    );
    let report = judge(&Home::new(), "70", "py", code);
    let message = report["message"].as_str().unwrap();
    assert!(
        message.ends_with("line 4, in climbStairs\n    while n:"),
        "{message}"
    );
}

#[test]
fn javas_objects_compared_by_identity() {
    if !installed("java") {
        return;
    }
    for (ty, value) in [("Integer", "nums[i]"), ("String", "\"\" + nums[i]")] {
        let code = format!(
            "class Solution {{ public boolean containsDuplicate(int[] nums) {{
                Arrays.sort(nums); {ty} last = null;
                for (int i = 0; i < nums.length; i++) {{ {ty} now = {value};
                    if (last != null && now == last) return true;
                    last = now; }}
                return false; }} }}"
        );
        let report = judge(&Home::new(), "217", "java", code);
        assert_only_remark(&report, &format!("Line 4: `==` and `!=` on two `{ty}`"));
    }
}

#[test]
fn javascripts_default_sort_and_shared_rows() {
    if !installed("js") {
        return;
    }
    let home = Home::new();
    let code = "var findMin = (nums) =>\n nums.sort()[0];";
    assert_only_remark(
        &judge(&home, "153", "js", code),
        "Line 2: `sort()` with no comparison",
    );
    let code = "var findMin = (nums) => {\n const rows = Array(2).fill([0]);\n rows[0][0] = 9;\n return rows[1][0]; };";
    assert_only_remark(
        &judge(&home, "153", "js", code),
        "Line 2: this puts one and the same row",
    );
    let code = "var findMin = (nums) => ['b', 'a'].sort().length;";
    assert_eq!(judge(&home, "153", "js", code)["remarks"], json!([]));
}

#[test]
fn cpps_unsigned_size() {
    if !installed("cpp") {
        return;
    }
    let code = "class Solution { public: bool canAttendMeetings(vector<vector<int>>& all) {
        sort(all.begin(), all.end());
        for (int i = 0; i < all.size() - 1; i++) if (all[i][1] > all[i + 1][0]) return false;
        return true; } };";
    let report = judge(&Home::new(), "252", "cpp", code);
    assert_only_remark(&report, "Line 3: `all.size()` is unsigned");
}
