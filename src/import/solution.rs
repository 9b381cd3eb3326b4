//! The code in a file, and whether it has what a drill asks for.

use std::path::PathBuf;

use super::neetcode;
use crate::catalogue::Drill;
use crate::drill::Signature;
use crate::lang::Language;
use crate::lang::adapt::{Outline, plain_name};
use crate::record::Moment;

/// The comments between which editors' plugins keep what they submit.
const MARKERS: [(&str, &str); 4] = [
    ("@lc code=start", "@lc code=end"),
    ("@lc code=begin", "@lc code=end"),
    ("@leet start", "@leet end"),
    ("leetcode submit region begin", "leetcode submit region end"),
];

/// Functions that several of LeetCode's problems ask for, so alike that a solution to one may pass
/// the examples of another.
const SHARED_FUNCTIONS: &str = "addTwoNumbers buildTree calculate canPartition compress connect \
    convert countSubstrings deleteDuplicates deleteNode hIndex isMatch isPalindrome isValid \
    kthSmallest largestNumber levelOrder longestSubarray lowestCommonAncestor majorityElement \
    maxArea maxCoins maxDepth maxOperations maxPoints maxProduct maxProfit maxScore merge \
    minDistance minFlips minWindow missingNumber partition pathSum removeDuplicates reverseWords \
    rob rotate search searchMatrix shortestDistance singleNumber solve totalCost";

/// A file's solution to one problem.
pub struct Solution<'a> {
    /// Within the folder.
    pub path: PathBuf,
    pub language: &'static dyn Language,
    /// The lines outside any markers are empty.
    pub code: String,
    /// The problems that it may solve, the hardest first. There is at least one.
    pub candidates: Vec<Candidate<'a>>,
    pub evidence: Evidence,
    pub date: Option<Moment>,
}

/// What points to a solution's problem. With only one of the two, the examples have to confirm it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    Both,
    /// The file's name, header or link.
    Name,
    /// The name of a function in it.
    Function,
}

pub struct Candidate<'a> {
    pub drill: &'a Drill,
    /// The drill's, with the names that the file uses.
    pub signature: Signature,
    /// The functions are there, with nothing in them.
    pub is_stub: bool,
    /// The file has it for its own sake: it is no helper, and a class has its proper name.
    pub is_main: bool,
}

impl Solution<'_> {
    /// Whether a failure may only mean that it solves another problem.
    pub fn may_be_for_another_problem(&self) -> bool {
        let name = &self.candidates[0].drill.manifest().signature.functions()[0].name;
        let is_shared = SHARED_FUNCTIONS.split(' ').any(|shared| shared == name);
        self.evidence == Evidence::Function && (is_shared || self.candidates.len() > 1)
    }

    /// The code as the history keeps it.
    pub fn kept_code(&self) -> String {
        format!("{}\n", self.code.trim_matches('\n'))
    }
}

impl<'a> Candidate<'a> {
    /// `None` unless the file defines all the functions of the drill.
    pub fn new(drill: &'a Drill, outline: &Outline) -> Option<Self> {
        let manifest = drill.manifest();
        let mut signature = manifest.signature.clone();
        let other_name = manifest.leetcode.and_then(neetcode::name_of);
        match &mut signature {
            Signature::Function(function) => {
                let names = [function.name.as_str()].into_iter().chain(other_name);
                let found = Vec::from_iter(names.flat_map(|name| outline.named("", name)));
                let best = found.iter().min_by_key(|it| it.name != function.name)?;
                function.name = best.name.to_owned();
            }
            Signature::Class(class) | Signature::RoundTrip(class) => {
                let other_name = other_name.filter(|_| !outline.mentions(&class.name));
                if let Some(name) = other_name.filter(|name| has_class(outline, name)) {
                    class.name = name.to_owned();
                }
            }
        }
        let class = signature.class_name();
        let (mut is_stub, mut is_main) = (true, true);
        for function in signature.functions() {
            let definitions = Vec::from_iter(outline.named(class, &function.name));
            is_stub &= definitions.iter().all(|it| it.is_empty);
            is_main &= !outline.is_helper(definitions.last()?);
        }
        if let Signature::Class(class) = &signature {
            // Methods may call one another, but a class that `Solution` uses is its helper.
            let is_helper = class.name != "Solution" && outline.defines_class("Solution");
            is_main = has_class(outline, &class.name) && !is_helper;
        }
        Some(Self {
            drill,
            signature,
            is_stub,
            is_main,
        })
    }

    /// For a file whose only function, helpers apart, has a name of its author's choosing.
    pub fn renamed(drill: &'a Drill, outline: &Outline) -> Option<Self> {
        let mut signature = drill.manifest().signature.clone();
        let Signature::Function(function) = &mut signature else {
            return None;
        };
        let mut written = outline.functions.iter().filter(|it| {
            let is_constructor = it.name.starts_with('_') || outline.defines_class(it.name);
            !it.is_empty && !is_constructor && !it.is_driver() && !outline.is_helper(it)
        });
        let only = written.next().filter(|_| written.next().is_none())?;
        function.name = only.name.to_owned();
        Some(Self {
            drill,
            signature,
            is_stub: false,
            is_main: true,
        })
    }

    /// It is the same for the problems that one function of the file may solve.
    pub fn key(&self) -> String {
        let signature = &self.signature;
        [signature.class_name(), &signature.functions()[0].name].concat()
    }
}

pub fn lacks_functions(drill: &Drill) -> String {
    let functions = drill.manifest().signature.functions().iter();
    let names = Vec::from_iter(functions.map(|it| format!("`{}`", it.name)));
    format!("it does not define {}", names.join(", "))
}

/// Without classes, the name is at the start of a constructor's.
fn has_class(outline: &Outline, name: &str) -> bool {
    let is_its_own = |function: &str| plain_name(function).starts_with(&plain_name(name));
    outline.mentions(name) || outline.functions.iter().any(|it| is_its_own(it.name))
}

/// The text with every line outside the markers emptied, or all of it if it has none.
pub fn between_markers(text: &str) -> String {
    let Some((start, end)) = MARKERS.iter().find(|(start, _)| text.contains(start)) else {
        return text.to_owned();
    };
    let mut is_inside = false;
    let keep = |line| {
        let line: &str = line;
        is_inside &= !line.contains(end);
        let kept = if is_inside { line } else { "\n" };
        is_inside |= line.contains(start);
        kept
    };
    text.split_inclusive('\n').map(keep).collect()
}
