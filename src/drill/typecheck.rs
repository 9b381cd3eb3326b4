//! Checks that values have the types that a signature asks for.

use serde_json::Value;

use super::{Class, Json, Param, Signature, Type, Validity};

/// Whether a harness could decode these arguments.
pub fn check_args(signature: &Signature, args: &Json) -> Validity {
    let args = &args.items();
    match signature {
        Signature::Class(class) => check_calls(class, args),
        _ => check_params(&signature.functions()[0].params, args),
    }
}

fn check_params(params: &[Param], args: &[Value]) -> Validity {
    if params.len() != args.len() {
        let names: Vec<&str> = params.iter().map(|param| param.name.as_str()).collect();
        let (wanted, names, given) = (params.len(), names.join(", "), args.len());
        return Err(format!(
            "it takes {wanted} argument(s) ({names}), not {given}"
        ));
    }
    for (Param { name, ty, .. }, value) in params.iter().zip(args) {
        let first = args[0].as_array().map_or(&[][..], Vec::as_slice);
        let (fits, wanted) = match ty {
            Type::NodeRef => (
                !value.is_null() && first.contains(value),
                "a value in the tree",
            ),
            Type::CycleIndex => {
                let positions = -1..first.len() as i64;
                (
                    value.as_i64().is_some_and(|at| positions.contains(&at)),
                    "-1 or an index",
                )
            }
            _ => (has_type(value, ty), how_written(ty.innermost())),
        };
        if !fits {
            return Err(format!("`{name}` must be of type {ty} ({wanted})"));
        }
    }
    Ok(())
}

fn check_calls(class: &Class, args: &[Value]) -> Validity {
    let name = &class.name;
    let form = || {
        format!("it takes two lists of one length: the calls, from \"{name}\", and their arguments")
    };
    let [Value::Array(calls), Value::Array(lists)] = args else {
        return Err(form());
    };
    if calls.len() != lists.len() || calls.first().and_then(Value::as_str) != Some(name) {
        return Err(form());
    }
    for (index, (call, list)) in calls.iter().zip(lists).enumerate() {
        let params = match class.methods.iter().find(|method| *call == method.name) {
            _ if index == 0 => &class.constructor,
            Some(method) => &method.params,
            None => return Err(format!("{name} has no method {call}")),
        };
        check_params(params, list.as_array().ok_or_else(form)?)
            .map_err(|fault| format!("call {index}, {call}: {fault}"))?;
    }
    Ok(())
}

fn has_type(value: &Value, ty: &Type) -> bool {
    let all =
        |fits: &dyn Fn(&Value) -> bool| value.as_array().is_some_and(|all| all.iter().all(fits));
    let is_int = |value: &Value| value.as_i64().is_some_and(|int| i32::try_from(int).is_ok());
    let is_pair = |value: &Value| value.as_array().is_some_and(|items| items.len() == 2);
    match ty {
        Type::Int | Type::NodeRef | Type::CycleIndex | Type::FirstBad | Type::Picked => {
            is_int(value)
        }
        Type::Long => value.is_i64(),
        Type::Double => value.is_number(),
        Type::Bool => value.is_boolean(),
        Type::Char => value.as_str().is_some_and(|text| text.len() == 1),
        Type::String => value.is_string(),
        Type::Array(item) | Type::List(item) => all(&|value| has_type(value, item)),
        Type::ListNode | Type::CyclicList => all(&is_int),
        Type::TreeNode | Type::NextTreeNode => {
            all(&|value| value.is_null() || is_int(value)) && is_level_order(value)
        }
        Type::RandomListNode => {
            let count = value.as_array().map_or(0, Vec::len) as u64;
            let is_link =
                |link: &Value| link.is_null() || link.as_u64().is_some_and(|at| at < count);
            all(&|node| is_pair(node) && is_int(&node[0]) && is_link(&node[1]))
        }
        Type::Interval => is_pair(value) && all(&is_int),
        // It is never an argument.
        Type::QuadNode => false,
        Type::GraphNode => {
            let nodes = 1..=value.as_array().map_or(0, Vec::len) as u64;
            let is_node = |node: &Value| node.as_u64().is_some_and(|node| nodes.contains(&node));
            all(&|list| list.as_array().is_some_and(|list| list.iter().all(is_node)))
        }
    }
}

/// Whether every entry of a tree in level order has a parent.
fn is_level_order(tree: &Value) -> bool {
    let entries = tree.as_array().map_or(&[][..], Vec::as_slice);
    let take_place = |places: usize, entry: &Value| {
        Some(places.checked_sub(1)? + if entry.is_null() { 0 } else { 2 })
    };
    entries.first() != Some(&Value::Null) && entries.iter().try_fold(1, take_place).is_some()
}

fn how_written(ty: &Type) -> &'static str {
    match ty {
        Type::Int | Type::NodeRef | Type::CycleIndex | Type::FirstBad | Type::Picked => {
            "whole numbers of 32 bits"
        }
        Type::Long => "whole numbers of 64 bits",
        Type::Double => "numbers",
        Type::Bool => "true or false",
        Type::Char => "one ASCII character in double quotes",
        Type::String => "text in double quotes",
        Type::TreeNode | Type::NextTreeNode | Type::QuadNode => {
            "an array in level order, with null for a missing child"
        }
        Type::RandomListNode => "[value, index of random or null] for each node",
        Type::Interval => "[start, end] for each interval",
        Type::GraphNode => "the neighbours of nodes 1 to n",
        Type::Array(_) | Type::List(_) | Type::ListNode | Type::CyclicList => "an array",
    }
}
