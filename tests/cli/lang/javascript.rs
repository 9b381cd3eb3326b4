use super::accidents::{Accident::*, survives};
use crate::toolchain::{conforms, home_with_every_kind, installed, judge};

/// `top` stands before the function, and `astray` runs when `a` is 0.
fn solution(top: &str, astray: &str) -> String {
    format!(
        "{top}
var differenceOf = function(a, b) {{
    if (a === 0) {{
        {astray}
    }}
    return a - b;
}};
"
    )
}

#[test]
fn every_kind_of_signature_works() {
    conforms("js");
}

#[test]
fn accidents_get_the_right_verdict() {
    let plain = |astray| solution("", astray);
    let recursion = "const f = (n) => n && f(n - 1) + 1; // HERE";
    let sleep = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); // HERE";
    let listen = "const s = require('net').createServer().on('error', () => {});
        s._listen2('127.0.0.1', 0, 4); b = +s.listening;";
    let crashes = plain("null.next; // HERE").replace("if (", "if (console.log(a) || ");
    survives(
        "js",
        &[
            (EndlessLoop, plain("while (true) a ^= 1; // HERE")),
            (EndlessSleep, plain(sleep)),
            (
                EndlessQueue,
                plain("for (const q = []; ; ) q.push([a, b]); // HERE"),
            ),
            (EndlessRecursion, solution(recursion, "f(-1);")),
            (
                EndlessPrints,
                plain("for (;;) console.log(a, 'is the value of a');"),
            ),
            (
                DeepRecursion,
                solution(&recursion.replace("HERE", ""), "f(1e5);"),
            ),
            (
                ManyPrints,
                plain("for (let i = 0; i < 1e6; i++) console.error(i, [a, b]);"),
            ),
            (PrintsThenCrashes, crashes),
            (OutOfBounds, plain("b = [[1]][a + 1][0]; // HERE")),
            (
                ReadsInput,
                plain("b += require('fs').readFileSync(0).length;"),
            ),
            (ExitsMidway, plain("process.exit(0); // HERE")),
            (
                LeavesChild,
                plain("require('child_process').spawn('sleep', ['600']);"),
            ),
            (
                WritesOutside,
                plain("try { require('fs').writeFileSync('ESCAPED', ''); } catch {}"),
            ),
            (OpensSocket, plain(listen)),
            (SyntaxError, plain("b = = 1; // HERE")),
            (MisnamedFunction, plain("").replace("differenceOf", "minus")),
        ],
    );
}

#[test]
fn real_solutions_pass_as_pasted() {
    if !installed("js") {
        return;
    }
    let home = home_with_every_kind();
    let habits = [
        "#!/usr/bin/env node\n'use strict';
         class Queue { of = (a, b) => a - b; }\nclass Map {}\nconst JSON = 1, module = {};
         function difference_of(a, b) { return new Queue().of(a, b); } // no line end",
        "import assert, { ok as sure } from 'node:assert';
         export default class Solution { static differenceOf(a, b) { sure(assert); return a - b; } }",
        "const { Deque } = require('@datastructures-js/deque');
         exports.differenceOf = (a, b) => {
             const q = new Deque([a]).pushFront(b);
             return q.popBack() - q.popBack();
         };
         if (require.main === module) process.exit(1);",
        // The queues of versions 4 and 5.
        "var differenceOf = (a, b) => {
             const low = new MinPriorityQueue(), high = new MaxPriorityQueue({priority: (x) => x[0]});
             const own = new PriorityQueue({compare: (x, y) => y - x});
             [3, 0, 2].forEach((x) => own.enqueue(-x));
             low.enqueue(7, 2).enqueue(a, 1);
             high.enqueue([1, 9]).enqueue([2, b]);
             const zero = new MinPriorityQueue().enqueue(4).enqueue(0).front().element;
             return low.dequeue().element - high.dequeue().element[1] + own.dequeue() + zero;
         };",
        // The queues of version 6.
        "var differenceOf = (a, b) => {
             const values = _.range(200).map((i) => (i * 37) % 101), low = new MinPriorityQueue();
             for (const value of values) low.push(value);
             if (!_.isEqual([...low], _.sortBy(values))) return null;
             const high = new MaxPriorityQueue((x) => x[0]).enqueue([1, 9]).enqueue([2, a]);
             return high.dequeue()[1] - PriorityQueue.fromArray([b + 1, b], (x, y) => x - y).front();
         };",
        // Over a gigabyte of garbage, in pieces too large to die young.
        "var differenceOf = (a, b) => {
             for (let i = 0; i < 1500; i++) globalThis.kept = new Uint8Array(1 << 20);
             return a - b;
         };",
    ];
    for code in habits {
        let report = judge(&home, "int-extremes", "js", code);
        assert_eq!(report["verdict"], "pass", "{code}\n{report}");
    }
    let own_node = "class TreeNode { constructor(val) { this.val = val; } flip() { return this; } }
        const mirrorTree = (root) => root && Object.assign(root.flip(),
            {left: mirrorTree(root.right), right: mirrorTree(root.left)});";
    assert_eq!(judge(&home, "trees", "js", own_node)["verdict"], "pass");
}

#[test]
fn answers_that_cannot_be_right_are_wrong_answers() {
    if !installed("js") {
        return;
    }
    let home = home_with_every_kind();
    let answers = [
        (
            "int-extremes",
            "differenceOf = (a, b) => `${a - b}`",
            "a string",
        ),
        ("int-extremes", "differenceOf = () => 0 / 0", "NaN"),
        ("int-extremes", "differenceOf = async () => 0", "Promise"),
        (
            "nested-lists",
            "reverseRows = (rows) => (rows.push(rows), rows)",
            "holds itself",
        ),
        (
            "in-place-list",
            "dropSecond = (head) => (head.next = head)",
            "cycle",
        ),
        (
            "trees",
            "mirrorTree = (root) => root && (root.left = root)",
            "cycle",
        ),
        ("trees", "mirrorTree = () => [1]", "no whole TreeNode"),
        ("graph-copy", "cloneGraph = (node) => node", "the original"),
    ];
    for (drill, code, words) in answers {
        let report = judge(&home, drill, "js", code);
        assert_eq!(report["verdict"], "wrong_answer", "{report}");
        assert!(report["message"].to_string().contains(words), "{report}");
    }
}
