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
    } else {
        return Ok(());
    };
    Err(fault.to_owned())
}

fn check_class(class: &Class) -> Result<(), String> {
    let params = class.methods.iter().flat_map(|method| &method.params);
    let mut params = params.chain(&class.constructor);
    let mut returned = class.methods.iter().flat_map(|method| &method.returns);
    if class.methods.is_empty() {
        return Err("a class needs a method".to_owned());
    }
    if params.any(|param| param.in_place || param.ty.is_linked()) || returned.any(Type::is_linked) {
        return Err("a class cannot use `inout`, cycles, graph nodes or NodeRef".to_owned());
    }
    Ok(())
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
