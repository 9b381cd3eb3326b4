//! The C++ stub.

use crate::drill::{Function, Param, Signature, Type};
use crate::lang::{Definitions, Node, native};

const LIST_NODE: &str = "struct ListNode {
    int val;
    ListNode* next;
    ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {}
};
";

const TREE_NODE: &str = "struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;
    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(val), left(left), right(right) {}
};
";

const GRAPH_NODE: &str = "struct Node {
    int val;
    vector<Node*> neighbors;
    Node(int val = 0, vector<Node*> neighbors = {}) : val(val), neighbors(neighbors) {}
};
";

const RANDOM_LIST_NODE: &str = "struct Node {
    int val;
    Node* next;
    Node* random;
    Node(int val = 0, Node* next = nullptr, Node* random = nullptr)
        : val(val), next(next), random(random) {}
};
";

const NEXT_TREE_NODE: &str = "struct Node {
    int val;
    Node* left;
    Node* right;
    Node* next;
    Node(int val = 0, Node* left = nullptr, Node* right = nullptr, Node* next = nullptr)
        : val(val), left(left), right(right), next(next) {}
};
";

const QUAD_NODE: &str = "struct Node {
    bool val;
    bool isLeaf;
    Node* topLeft;
    Node* topRight;
    Node* bottomLeft;
    Node* bottomRight;
    Node(bool val = false, bool isLeaf = false, Node* topLeft = nullptr, Node* topRight = nullptr,
         Node* bottomLeft = nullptr, Node* bottomRight = nullptr)
        : val(val), isLeaf(isLeaf), topLeft(topLeft), topRight(topRight), bottomLeft(bottomLeft),
          bottomRight(bottomRight) {}
};
";

const INTERVAL: &str = "struct Interval {
    int start;
    int end;
    Interval() : start(0), end(0) {}
    Interval(int start, int end) : start(start), end(end) {}
};
";

pub const NODES: Definitions = [
    LIST_NODE,
    TREE_NODE,
    GRAPH_NODE,
    RANDOM_LIST_NODE,
    NEXT_TREE_NODE,
    QUAD_NODE,
    INTERVAL,
];

pub fn stub(signature: &Signature) -> String {
    let mut members: Vec<String> = signature.functions().iter().map(method).collect();
    let name = signature.class_name();
    if let Signature::Class(class) = signature {
        let params = params(class.constructor.iter());
        members.insert(0, format!("    {name}({params}) {{\n    }}\n"));
    }
    let mut parts = Node::definitions(signature, NODES);
    parts.extend(native::oracle_declaration(signature));
    parts.push(format!(
        "class {name} {{\npublic:\n{}}};\n",
        members.join("\n")
    ));
    let code = parts.join("\n");
    let headers = ["string", "vector"].into_iter();
    let used = headers.filter(|name| code.contains(name));
    let includes: String = used.map(|name| format!("#include <{name}>\n")).collect();
    if includes.is_empty() {
        return code;
    }
    format!("{includes}using namespace std;\n\n{code}")
}

fn method(function: &Function) -> String {
    let (name, params) = (&function.name, params(function.passed_params()));
    let Some(returns) = &function.returns else {
        return format!("    void {name}({params}) {{\n    }}\n");
    };
    let nothing = match returns {
        Type::Int | Type::Long | Type::Double | Type::Char => "0",
        Type::Bool => "false",
        Type::String => "\"\"",
        Type::Array(_) | Type::List(_) => "{}",
        _ => "nullptr",
    };
    let returns = type_name(returns);
    format!("    {returns} {name}({params}) {{\n        return {nothing};\n    }}\n")
}

fn params<'a>(params: impl Iterator<Item = &'a Param>) -> String {
    let declare = |param: &Param| {
        let reference = if param.ty.depth() > 0 { "&" } else { "" };
        let name = native::param_name(param);
        format!("{}{reference} {name}", type_name(&param.ty))
    };
    params.map(declare).collect::<Vec<_>>().join(", ")
}

fn type_name(ty: &Type) -> String {
    match (ty, Node::of(ty)) {
        (Type::Interval, _) => ty.to_string(),
        (_, Some(node)) => format!("{}*", node.name()),
        (Type::Array(item) | Type::List(item), _) => format!("vector<{}>", type_name(item)),
        (Type::Long, _) => "long long".to_owned(),
        _ => ty.to_string(),
    }
}
