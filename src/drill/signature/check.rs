//! Refuses a signature that parses, but that no harness could call.

use super::{Class, Function, Param, Signature, Type};

pub fn check(signature: &Signature) -> Result<(), String> {
    match signature {
        Signature::Function(function) => check_function(function),
        Signature::Class(class) => check_class(class),
        Signature::RoundTrip(class) => check_class(class).and_then(|()| check_round_trip(class)),
    }
}

fn check_function(function: &Function) -> Result<(), String> {
    let types: Vec<&Type> = function.params.iter().map(|param| &param.ty).collect();
    let outputs = function.outputs();
    let unchangeable = |param: &Param| {
        param.in_place
            && param.ty.depth() == 0
            && !matches!(param.ty, Type::ListNode | Type::TreeNode)
    };
    let is_cycle = |ty: &&Type| matches!(ty, Type::CyclicList | Type::CycleIndex);
    let refers = types.iter().chain(&outputs).any(|ty| **ty == Type::NodeRef);
    let fault = if outputs.is_empty() {
        "a void function needs an `inout` parameter"
    } else if function.params.iter().any(unchangeable) {
        "only arrays, linked lists and trees can be `inout`"
    } else if outputs.iter().any(is_cycle)
        || (types.iter().any(is_cycle) && types != [&Type::CyclicList, &Type::CycleIndex])
    {
        "a cycle is written as exactly two parameters: `head: CyclicList, pos: CycleIndex`"
    } else if outputs.contains(&&Type::GraphNode) && !types.contains(&&Type::GraphNode) {
        "a GraphNode answer is a copy, so it needs a GraphNode parameter"
    } else if refers && types.first() != Some(&&Type::TreeNode) {
        "a NodeRef needs a TreeNode as the first parameter"
    } else if outputs.iter().any(|ty| ty.is_secret())
        || (types.iter().any(|ty| ty.is_secret())
            && !matches!(types[..], [Type::Int, last] if last.is_secret()))
    {
        "a FirstBad or a Picked is the second of exactly two parameters, after an int"
    } else {
        return check_table_nodes(&types, &outputs);
    };
    Err(fault.to_owned())
}

/// LeetCode calls each of these types `Node`, and a table holds one kind of node and the whole answer.
fn check_table_nodes(params: &[&Type], outputs: &[&Type]) -> Result<(), String> {
    let Some(&node) = (params.iter().chain(outputs)).find(|ty| ty.is_sent_as_table()) else {
        return Ok(());
    };
    let is_plain = |ty: &&Type| {
        use Type::{Bool, Char, Double, Int, Long, String};
        matches!(ty.innermost(), Int | Long | Double | Bool | Char | String)
    };
    let other_params = params.strip_prefix(&[node]).unwrap_or(params);
    let fault = if params.contains(&&Type::QuadNode) {
        "can only be returned"
    } else if !other_params.iter().all(is_plain) {
        "can only be the first parameter, and the function can have no other nodes"
    } else if outputs != [node] && !outputs.iter().all(is_plain) {
        "must be the whole answer, or else the answer can have no nodes"
    } else if outputs == [&Type::RandomListNode] && params.first() != Some(&node) {
        "answer is a copy, so it needs a RandomListNode parameter"
    } else {
        return Ok(());
    };
    Err(format!("a {node} {fault}"))
}

fn check_class(class: &Class) -> Result<(), String> {
    let params = class.methods.iter().flat_map(|method| &method.params);
    let params = params.chain(&class.constructor);
    let returned = class.methods.iter().flat_map(|method| &method.returns);
    if class.methods.is_empty() {
        return Err("a class needs a method".to_owned());
    }
    if params.clone().any(|param| param.in_place) {
        return Err("a class cannot use `inout`".to_owned());
    }
    let mut types = params.map(|param| &param.ty).chain(returned);
    match types.find(|ty| ty.stands_alone()) {
        Some(ty) => Err(format!("a class cannot use {ty}")),
        None => Ok(()),
    }
}

fn check_round_trip(class: &Class) -> Result<(), String> {
    let undoes = |from: &Function, to: &Function| {
        to.params.len() == 1 && from.returns.as_ref() == Some(&to.params[0].ty)
    };
    match &class.methods[..] {
        [encode, decode]
            if class.constructor.is_empty()
                && encode.returns == Some(Type::String)
                && undoes(encode, decode)
                && undoes(decode, encode) =>
        {
            Ok(())
        }
        _ => Err("a round trip is `Name() { a(x: T) -> string; b(s: string) -> T }`".to_owned()),
    }
}
