//! Answers whose nodes are wrongly linked get a wrong answer that says how, in every language.

use crate::toolchain::{home_with_every_kind, installed, judge};

/// A language's file around the body of a function that takes and returns `node`, and bodies that
/// go astray on the first example of a conformance drill.
struct Attempts {
    extension: &'static str,
    frame: &'static str,
    /// Returns one new node whose `random` is the given head.
    shares_random: &'static str,
    /// Cuts the given list after its head, and returns one new node.
    cuts_original: &'static str,
    /// Makes the root its own `next`.
    makes_cycle: &'static str,
    returns_given: &'static str,
}

const JAVASCRIPT: Attempts = Attempts {
    extension: "js",
    frame: "function NAME(node) { if (!node) return node; BODY }",
    shares_random: "return new _Node(7, null, node);",
    cuts_original: "node.next = null; return new _Node(7);",
    makes_cycle: "return (node.next = node);",
    returns_given: "return node;",
};

const ATTEMPTS: [Attempts; 8] = [
    Attempts {
        extension: "py",
        frame: "def NAME(node):\n    if not node: return node\n    BODY\n",
        shares_random: "return Node(7, None, node)",
        cuts_original: "node.next = None; return Node(7)",
        makes_cycle: "node.next = node; return node",
        returns_given: "return node",
    },
    JAVASCRIPT,
    Attempts {
        extension: "ts",
        ..JAVASCRIPT
    },
    Attempts {
        extension: "java",
        frame: "class Solution { Node NAME(Node node) { if (node == null) return node; BODY } }",
        shares_random: "Node copy = new Node(7); copy.random = node; return copy;",
        cuts_original: "node.next = null; return new Node(7);",
        makes_cycle: "return node.next = node;",
        returns_given: "return node;",
    },
    Attempts {
        extension: "cpp",
        frame: "struct Solution { Node* NAME(Node* node) { if (!node) return node; BODY } };",
        shares_random: "return new Node(7, nullptr, node);",
        cuts_original: "node->next = nullptr; return new Node(7);",
        makes_cycle: "return node->next = node;",
        returns_given: "return node;",
    },
    Attempts {
        extension: "c",
        frame: "struct Node copy;\nstruct Node* NAME(struct Node* node) { if (!node) return node; BODY }",
        shares_random: "copy.random = node; return &copy;",
        cuts_original: "node->next = NULL; return &copy;",
        makes_cycle: "return node->next = node;",
        returns_given: "return node;",
    },
    Attempts {
        extension: "go",
        frame: "func NAME(node *Node) *Node { if node == nil { return node }; BODY }",
        shares_random: "return &Node{Random: node}",
        cuts_original: "node.Next = nil; return &Node{}",
        makes_cycle: "node.Next = node; return node",
        returns_given: "return node",
    },
    Attempts {
        extension: "rs",
        frame: "type Link = Option<Rc<RefCell<Node>>>;
            fn new(node: Node) -> Link { Some(Rc::new(RefCell::new(node))) }
            fn NAME(node: Link) -> Link { let node = node?; BODY }",
        shares_random: "new(Node { random: Some(node), ..Node::new(7) })",
        cuts_original: "node.borrow_mut().next = None; new(Node::new(7))",
        makes_cycle: "node.borrow_mut().next = Some(node.clone()); Some(node)",
        returns_given: "Some(node)",
    },
];

#[test]
fn shared_nodes_a_changed_original_and_a_cycle_are_each_told() {
    let home = home_with_every_kind();
    let (list, tree) = (("random-list", "copyRandomList"), ("next-tree", "connect"));
    for it in ATTEMPTS.iter().filter(|it| installed(it.extension)) {
        for ((drill, name), body, words) in [
            (list, it.returns_given, "original list, not a copy"),
            (list, it.shares_random, "leads into the original list"),
            (list, it.cuts_original, "`next` of its node 0 has changed"),
            (tree, it.makes_cycle, "at depth 0 go round in a cycle"),
        ] {
            let code = it.frame.replace("NAME", name).replace("BODY", body);
            let report = judge(&home, drill, it.extension, &code);
            let message = report["message"].as_str().unwrap();
            assert_eq!(report["verdict"], "wrong_answer", "{code}\n{report}");
            assert!(message.contains(words), "{code}\n{report}");
        }
    }
}

#[test]
fn a_failed_draw_that_does_not_recur_is_not_blamed_on_leaking_state() {
    let code = "class Solution:
    made = 0
    def __init__(self, values):
        Solution.made += 1
        self.value = values[0] if Solution.made == 1 else 99
    def pickValue(self):
        return self.value
";
    let report = judge(&home_with_every_kind(), "random-draws", "py", code);
    let message = report["message"].as_str().unwrap();
    assert_eq!(report["verdict"], "wrong_answer", "{report}");
    assert!(message.contains("not one of the values"), "{report}");
}
