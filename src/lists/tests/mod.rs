//! The built-in lists, and the names of problems.

mod files;

use std::path::Path;

use super::{List, Names, Problem, built_in_lists};
use crate::catalogue::Catalogue;
use crate::drill::Difficulty;

fn catalogue() -> Catalogue {
    Catalogue::load(Path::new("/no/own/drills"))
}

#[test]
fn every_problem_of_a_built_in_list_has_a_drill() {
    let catalogue = catalogue();
    let names = Names::new(&catalogue);
    let sizes = built_in_lists().iter().map(|built_in| {
        let list = List::load(built_in.id, &catalogue).unwrap().list;
        list.problems(&names).len()
    });
    assert_eq!(Vec::from_iter(sizes), [75, 150, 75, 169, 75, 150, 10]);
}

#[test]
fn each_name_of_a_problem_finds_it_and_no_other() {
    let names = Names::new(&catalogue());
    for problem in names.problems() {
        let (slug, number) = (problem.slug.as_ref().unwrap(), problem.number.unwrap());
        // Records name a problem by its slug until it has a drill.
        assert_eq!(&problem.id, slug);
        let link = format!("https://leetcode.com/problems/{slug}/description/");
        for name in [slug, &link, &problem.title, &number.to_string()] {
            assert_eq!(names.find(name), Some(problem), "{name}");
        }
    }
}

#[test]
fn loose_and_former_names_are_found() {
    let names = Names::new(&catalogue());
    let number = |name| names.find(name).and_then(|problem| problem.number);
    for (name, expected) in [
        ("Pow(x;n)", 50),
        ("TWO SUM", 1),
        ("ThreeSum", 15),
        ("3 Sum", 15),
        ("House Robber 2", 213),
        ("Kth smallest element in binary search tree", 230),
        ("SquaresOfASortedArray", 977),
        ("two-sum-ii---input-array-is-sorted", 167),
        (" https://leetcode.com/problems/coin-change-2", 518),
        ("implement-strstr", 28),
        ("Friend Circles", 547),
        ("https://neetcode.io/problems/duplicate-integer?list=a", 217),
    ] {
        assert_eq!(number(name), Some(expected), "{name}");
    }
    for name in ["", "the", "grid-bfs", "Two Sum IV", "9999", "Word Break II"] {
        assert_eq!(names.find(name), None, "{name}");
    }
}

#[test]
fn an_unjudged_problem_has_about_the_par_of_the_drills_of_its_tier() {
    let catalogue = catalogue();
    for tier in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        let row = Problem {
            tier: Some(tier),
            ..Problem::unknown(None, Some(9999)).unwrap()
        };
        let manifests = catalogue.drills().iter().map(|drill| drill.manifest());
        let of_tier = manifests.filter(|manifest| manifest.difficulty == row.tier);
        let mut pars = Vec::from_iter(of_tier.map(|manifest| manifest.par_minutes));
        pars.sort();
        let (median, par) = (pars[pars.len() / 2], row.typical_par_minutes());
        assert!(4 * par.abs_diff(median) <= median, "{par}, {median}");
    }
}
