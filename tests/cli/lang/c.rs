use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::accidents::{Accident::*, survives};
use super::native::{common_accidents, gets_verdicts, solution};
use crate::support::{Home, Run};
use crate::toolchain::{conforms, home_with_every_kind, installed};

#[test]
fn every_kind_of_signature_works() {
    conforms("c");
}

#[test]
fn accidents_get_the_right_verdict() {
    let mut accidents = common_accidents();
    let queue = "for (void** last = 0;;) { void** next = malloc(256); *next = last; \
        last = next; if (a) return (long long)last; kept = last; } // HERE";
    let prints = "for (int i = 0; i < 1000000; i++) printf(\"%d %f\\n\", i, 0.5 * i);";
    let outside = "int* v = calloc(b + 1, sizeof(int));\nb = v[a + 1]; // HERE";
    accidents.extend([
        (EndlessQueue, solution("void* volatile kept;", queue)),
        (EndlessPrints, solution("", "for (;;) puts(\"0\"); // HERE")),
        (ManyPrints, solution("", prints)),
        (OutOfBounds, solution("", outside)),
    ]);
    survives("c", &accidents);
}

#[test]
fn real_solutions_pass_as_pasted() {
    let own_names = "#include <stdio.h>
#define max(a, b) ((a) > (b) ? (a) : (b))
typedef enum { false, true } bool;
int y1, index, time[3], *link;
int write(int text) { return text; }
inline int MIN(int a, int b) { return a < b ? a : b; }
long long difference_of(int a, int b) {
    return (long long)a - write(b) + MIN(y1, MAX(index, max(time[0], false)));
}
int main(void) { return 1; }";
    let own_nodes =
        "typedef struct Node { struct Node* neighbors[9]; int numNeighbors, val; } Node;
Node* copy(Node* node, Node** made) {
    if (made[node->val]) return made[node->val];
    Node* own = made[node->val] = memcpy(malloc(sizeof(Node)), node, sizeof(Node));
    for (int i = 0; i < own->numNeighbors; i++) own->neighbors[i] = copy(own->neighbors[i], made);
    return own;
}
Node* cloneGraph(Node* node) { return node ? copy(node, (Node*[9]){0}) : NULL; }";
    let hashing = "typedef struct { int key; char name[8]; UT_hash_handle hh, by_name; } Entry;
int falling(Entry* a, Entry* b) { return b->key - a->key; }
long long differenceOf(int a, int b) {
    Entry *table = NULL, *names = NULL, *entry, *ahead;
    for (int key = 0; key < 100; key++) {
        entry = malloc(sizeof *entry);
        sprintf(entry->name, \"%d\", entry->key = key);
        HASH_ADD_INT(table, key, entry);
        HASH_ADD_KEYPTR(by_name, names, entry->name, strlen(entry->name), entry);
    }
    HASH_FIND(by_name, names, \"42\", 2, entry);
    assert(entry->key == 42 && table->key == 0);
    HASH_CLEAR(by_name, names);
    HASH_ITER(hh, table, entry, ahead) if (entry->key % 3 == 0) { HASH_DEL(table, entry); free(entry); }
    for (int key = 0; key < 101; key++) {
        HASH_FIND_INT(table, &key, entry);
        assert(!entry == (key % 3 == 0 || key == 100));
    }
    HASH_SORT(table, falling);
    assert(HASH_COUNT(table) == 66 && table->key == 98);
    int last = 99;
    HASH_ITER(hh, table, entry, ahead) { assert(entry->key < last); last = entry->key; HASH_DEL(table, entry); }
    assert(last == 1 && !table && !names);
    return (long long)a - b;
}";
    gets_verdicts(
        "c",
        &[
            ("int-extremes", own_names, "pass", ""),
            ("graph-copy", own_nodes, "pass", ""),
            ("int-extremes", hashing, "pass", ""),
        ],
    );
}

#[test]
fn faults_are_named_and_placed() {
    let longs = |body: &str| {
        format!("long long* addToEach(long long* v, int n, long long step, int* size) {{ {body} }}")
    };
    let narrow = "int* addToEach(int* v, int n, int step, int* size) { *size = n; return v; }";
    let no_columns = "int** reverseRows(int** rows, int n, int* widths, int* size, int** columns) {
    *size = n;
    return rows;
}";
    let tree =
        |body: &str| format!("struct TreeNode* mirrorTree(struct TreeNode* t) {{\n{body} }}");
    let unclosed = "long long differenceOf(int a, int b) {\n  if (a) {\n  return 0;\n}\n";
    let (wrong, error) = ("wrong_answer", "runtime_error");
    gets_verdicts(
        "c",
        &[
            (
                "longs",
                &longs("return v;"),
                wrong,
                "did not set *returnSize",
            ),
            (
                "longs",
                &longs("*size = n; return NULL;"),
                wrong,
                "NULL for an array",
            ),
            (
                "longs",
                &longs("*size = n + 1; return v;"),
                error,
                "while its answer was read",
            ),
            (
                "longs",
                narrow,
                "compile_error",
                "long long* addToEach(long long* values",
            ),
            ("nested-lists", no_columns, wrong, "*returnColumnSizes"),
            (
                "trees",
                &tree("return t->left = t;"),
                wrong,
                "a tree with a cycle",
            ),
            (
                "trees",
                &tree("return t->left->left->left;"),
                error,
                "null pointer.\n  at ",
            ),
            ("int-extremes", unclosed, "compile_error", "attempt.c:4"),
            (
                "int-extremes",
                &solution("int f(int);", "b = f(a);"),
                "compile_error",
                "never defined",
            ),
        ],
    );
}

/// Judges a right solution with a compiler that runs this shell code before the real one.
fn judge_through(home: &Home, shell: &str) -> Run {
    let compiler = home.path("compiler");
    if !compiler.exists() {
        let script = format!(
            "#!/bin/sh\n. '{}'\nexec cc \"$@\"\n",
            home.path("quirk").display()
        );
        home.write("compiler", script);
        fs::set_permissions(&compiler, fs::Permissions::from_mode(0o755)).unwrap();
        home.ok(&["config", "commands.c", compiler.to_str().unwrap()]);
    }
    home.write("quirk", shell);
    let file = home.write("right.c", solution("", ""));
    let mut command = home.command(&["judge", "int-extremes", &file]);
    Run::of(command.env("ETUDE_CACHE", home.path("own cache é")))
}

#[test]
fn trouble_with_the_toolchain_is_never_blamed_on_the_code() {
    if !installed("c") {
        return;
    }
    let home = home_with_every_kind();
    let no_runtime = judge_through(&home, "case \"$*\" in *=address*) exit 1;; esac");
    assert_eq!(no_runtime.code, 0, "{no_runtime:#?}");
    for complaint in [
        "etude_solution.c:9:1: error: No space left on device",
        "ld: not found",
    ] {
        let broken = judge_through(&home, &format!("echo '{complaint}' >&2; exit 1"));
        assert_eq!(broken.code, 2, "{broken:#?}");
        assert!(broken.stderr.contains(complaint), "{broken:#?}");
    }
    let upgrade = "case \"$*\" in *solution.so*) [ -e seen ] || { : > seen; echo bad PCH file; exit 1; };; esac";
    let healed = judge_through(&home, upgrade);
    assert_eq!(healed.code, 0, "{healed:#?}");
}
