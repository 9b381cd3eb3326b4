//! The Rust that a signature needs around a solution, whether a learner's or a reference.
//!
//! The build script includes this file, so it depends on the signature alone. The code that it
//! writes expects the runtime under the name `etude_runtime`.

use heck::ToSnakeCase;

use super::given::given_for;
use crate::drill::{Class, Function, Param, Signature, Type};

/// How the glue calls a function of the signature: by its path, or a method by its name.
pub type Callee<'a> = &'a dyn Fn(&Function) -> String;

/// What LeetCode declares for a solution: types and functions, with their imports, and `Solution`.
pub fn declarations(signature: &Signature) -> String {
    let mut parts: Vec<&str> = given_for(signature).map(|it| it.definition).collect();
    if parts.iter().any(|definition| definition.contains("Rc<")) {
        parts.insert(0, "use std::cell::RefCell;\nuse std::rc::Rc;\n");
    }
    if matches!(signature, Signature::Function(_)) {
        parts.push("pub struct Solution;\n");
    }
    parts.join("\n")
}

/// Defines `etude_answer`, to stand after the solution in its module.
///
/// If it `shares_trees`, it holds on to each tree that it passes, so that the time to free the tree
/// is not the solution's.
pub fn glue(signature: &Signature, callee: Callee, shares_trees: bool) -> String {
    let body = match signature {
        Signature::Function(function) => call_function(function, &callee(function), shares_trees),
        Signature::Class(class) => run_calls(class, callee),
        Signature::RoundTrip(class) => round_trip(class, callee),
    };
    let access: Vec<&str> = given_for(signature).map(|it| it.access).collect();
    format!(
        "{}\npub fn etude_answer(etude_in: &mut etude_runtime::Reader, etude_out: &mut etude_runtime::Writer) {{\n\
         etude_in.open();\n{body}}}\n",
        access.join("\n")
    )
}

/// As LeetCode spells it: `isValidBST` is `is_valid_bst`.
pub fn snake_name(name: &str) -> String {
    name.to_snake_case()
}

pub fn type_name(ty: &Type) -> String {
    match ty {
        Type::Int | Type::CycleIndex | Type::FirstBad | Type::Picked => "i32",
        Type::Long => "i64",
        Type::Double => "f64",
        Type::Bool => "bool",
        Type::Char => "char",
        Type::String => "String",
        Type::Array(item) | Type::List(item) => return format!("Vec<{}>", type_name(item)),
        Type::ListNode => "Option<Box<ListNode>>",
        Type::CyclicList => "Option<Rc<RefCell<ListNode>>>",
        Type::TreeNode | Type::NodeRef => "Option<Rc<RefCell<TreeNode>>>",
        Type::GraphNode | Type::RandomListNode | Type::NextTreeNode | Type::QuadNode => {
            "Option<Rc<RefCell<Node>>>"
        }
        Type::Interval => "Interval",
    }
    .to_owned()
}

/// Whether LeetCode's function takes `&self`, through which it calls `isBadVersion`.
pub fn takes_self(signature: &Signature) -> bool {
    signature.mentions(&Type::FirstBad)
}

/// The path to a function of `Solution`.
pub fn in_solution(name: &str, takes_self: bool) -> String {
    match takes_self {
        true => format!("(Solution {{}}).{name}"),
        false => format!("Solution::{name}"),
    }
}

fn call_function(function: &Function, path: &str, shares_trees: bool) -> String {
    let (mut code, args) = read_args(&function.params);
    for (index, param) in function.params.iter().enumerate() {
        if shares_trees && param.ty == Type::TreeNode && !param.in_place {
            code += &format!("let _etude_shared = etude_{index}.clone();\n");
        }
    }
    let mut call = format!("{path}({args})");
    // On LeetCode, a function that calls `guess` is `unsafe`.
    if function.params.iter().any(|param| param.ty == Type::Picked) {
        call = format!(
            "{{ #[allow(unused_unsafe)] let etude_guess = unsafe {{ {call} }}; etude_guess }}"
        );
    }
    let mut outputs = Vec::new();
    match &function.returns {
        Some(ty) => {
            code += &timed(&format!(
                "let etude_result = ::std::hint::black_box({call})"
            ));
            outputs.push(write(ty, "&etude_result"));
        }
        None => code += &timed(&call),
    }
    let changed = function
        .params
        .iter()
        .enumerate()
        .filter(|(_, param)| param.in_place);
    outputs.extend(changed.map(|(index, param)| write(&param.ty, &format!("&etude_{index}"))));
    match &outputs[..] {
        [] => code + "etude_out.write(&());\n",
        [only] => format!("{code}{only};\n"),
        _ => format!(
            "{code}etude_out.open(); {}; etude_out.close();\n",
            outputs.join("; ")
        ),
    }
}

fn run_calls(class: &Class, callee: Callee) -> String {
    let (read, args) = read_args(&class.constructor);
    let arm = |method: &Function| {
        let call = call_function(method, &format!("etude_object.{}", callee(method)), false);
        format!("{:?} => {{ {call} }}\n", method.name)
    };
    format!(
        "let etude_calls: Vec<String> = etude_in.read();
etude_in.open(); etude_in.open();
{read}{construct}etude_in.close(); etude_out.open(); etude_out.write(&());
for etude_call in &etude_calls[1..] {{
etude_in.open();
match etude_call.as_str() {{\n{arms}_ => unreachable!(),\n}}
etude_in.close();
}}
etude_out.close();\n",
        construct = timed(&format!(
            "let etude_object = &mut {}::new({args})",
            class.name
        )),
        arms = class.methods.iter().map(arm).collect::<String>(),
    )
}

fn round_trip(class: &Class, callee: Callee) -> String {
    let (name, encode, decode) = (&class.name, &class.methods[0], &class.methods[1]);
    let (read, args) = read_args(&encode.params);
    let (encoder, decoder) = (callee(encode), callee(decode));
    format!(
        "let etude_text: String = if etude_in.mode == \"decode\" {{ etude_in.read() }} else {{
{read}{}etude_encoded }};
if etude_in.mode == \"encode\" {{ return etude_out.write(&etude_text); }}
{}{};\n",
        timed(&format!(
            "let etude_encoded = {name}::new().{encoder}({args})"
        )),
        timed(&format!(
            "let etude_result = {name}::new().{decoder}(etude_text)"
        )),
        write(&encode.params[0].ty, "&etude_result"),
    )
}

/// A statement that calls the solution, with the clock running.
fn timed(statement: &str) -> String {
    format!("etude_out.cost.begin_call();\n{statement};\netude_out.cost.end_call();\n")
}

/// The statements that read the arguments, and the list that passes them.
fn read_args(params: &[Param]) -> (String, String) {
    let (mut code, mut args) = (String::new(), Vec::new());
    for (index, Param { ty, in_place, .. }) in params.iter().enumerate() {
        let name = format!("etude_{index}");
        if *ty == Type::CycleIndex {
            code += "etude_runtime::close_cycle(&etude_0, etude_in.read());\n";
        } else if ty.is_secret() {
            code += "etude_runtime::keep_secret(etude_in.read());\n";
        } else if matches!(ty, Type::GraphNode | Type::RandomListNode) {
            code += &format!("let etude_originals = {};\n", read(ty));
            args.push("etude_originals.first().cloned()".to_owned());
        } else if *in_place {
            let plain = ty.depth() > 0 && !is_node(ty.innermost());
            let annotation = if plain {
                format!(": {}", type_name(ty))
            } else {
                String::new()
            };
            code += &format!("let mut {name}{annotation} = {};\n", read(ty));
            args.push(format!("&mut {name}"));
        } else {
            code += &format!("let {name} = {};\n", read(ty));
            args.push(name);
        }
    }
    (code, args.join(", "))
}

fn read(ty: &Type) -> String {
    match ty {
        Type::ListNode => "etude_in.linked_list::<ListNode>()",
        Type::CyclicList => "etude_in.cyclic_list::<ListNode>()",
        Type::TreeNode => "etude_in.tree::<TreeNode>()",
        Type::NextTreeNode => "etude_in.tree::<Node>()",
        Type::GraphNode => "etude_in.graph::<Node>()",
        Type::RandomListNode => "etude_in.random_list::<Node>()",
        Type::NodeRef => "etude_runtime::find_node(&etude_0, etude_in.read())",
        Type::Array(item) | Type::List(item) if is_node(item.innermost()) => {
            return format!("etude_in.list(|etude_in| {})", read(item));
        }
        _ => "etude_in.read()",
    }
    .to_owned()
}

fn write(ty: &Type, value: &str) -> String {
    match ty {
        Type::ListNode => format!("etude_out.linked_list({value}, etude_in)"),
        Type::TreeNode => format!("etude_out.tree({value})"),
        Type::NodeRef => format!("etude_out.node({value})"),
        Type::RandomListNode => format!("etude_out.table({value}, &etude_originals)"),
        Type::NextTreeNode | Type::QuadNode => format!("etude_out.table({value}, &[])"),
        Type::GraphNode => format!("etude_out.graph({value}, &etude_originals)"),
        Type::Array(item) | Type::List(item) if is_node(item.innermost()) => {
            format!(
                "etude_out.list({value}, |etude_out, item| {})",
                write(item, "item")
            )
        }
        _ => format!("etude_out.write({value})"),
    }
}

fn is_node(ty: &Type) -> bool {
    matches!(ty, Type::ListNode | Type::TreeNode)
}
