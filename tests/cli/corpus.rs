//! The judge against `tests/corpus/`: solutions that a model wrote without sight of the generators.
//!
//! A file's name says what it is: `right-*`, `wrong-*`, `mistake-<id>-<n>` or `slow-<id>-<n>`.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::Home;
use crate::toolchain::{children, installed, repository};

const LEAST_NAMED_PERCENT: usize = 90;
const MOST_MEDIAN_CELLS: usize = 8;

/// Snakes and Ladders is not among them: its boards of under nine cells all have the answer 1.
const GRID_PROBLEMS: [&str; 5] = [
    "grid-teleportation-traversal",
    "number-of-islands",
    "rotting-oranges",
    "shortest-distance-from-all-buildings",
    "shortest-path-to-get-all-keys",
];

/// Slow algorithms that their drill has no name for.
const NAMELESS: [&str; 1] = ["every-key-order"];
/// A rare fault that is also one of its drill's known mistakes, and so may be given that name.
const KNOWN: (&str, &str) = ("wrong-no-oranges", "nothing-to-rot");

#[test]
fn the_targets_hold_under_one_seed() {
    Figures::measure(1..=1).assert_targets();
}

#[test]
#[ignore = "takes twenty times as long"]
fn the_targets_hold_under_twenty_seeds() {
    let figures = Figures::measure(1..=20);
    figures.print();
    figures.assert_targets();
}

struct Sample {
    path: PathBuf,
    drill: String,
    /// `right`, `wrong`, `mistake` or `slow`.
    kind: String,
    /// The only name that the judge may give it.
    mistake: Option<String>,
}

#[derive(Default)]
struct Figures {
    /// For each kind of file, the runs with the due verdict, and all runs.
    verdicts: HashMap<String, (usize, usize)>,
    named: usize,
    unnamed: Vec<String>,
    faults: Vec<String>,
    /// The size of each case reported on a grid problem.
    cells: Vec<usize>,
}

impl Sample {
    fn at(path: PathBuf) -> Self {
        let stem = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
        let name = stem(&path);
        let (kind, rest) = name.split_once('-').unwrap();
        let mistake = match kind {
            "mistake" | "slow" => Some(rest.rsplit_once('-').unwrap().0),
            _ => (name == KNOWN.0).then_some(KNOWN.1),
        };
        Self {
            drill: stem(path.parent().unwrap()),
            kind: kind.to_owned(),
            mistake: mistake
                .filter(|id| !NAMELESS.contains(id))
                .map(str::to_owned),
            path,
        }
    }
}

impl Figures {
    fn measure(seeds: RangeInclusive<u64>) -> Self {
        let (home, mut figures) = (Home::new(), Self::default());
        let mut toolchains = HashMap::new();
        let drills = children(&repository("tests/corpus"));
        for path in drills.iter().flat_map(|drill| children(drill)) {
            let extension = path.extension().unwrap().to_str().unwrap().to_owned();
            if !*toolchains
                .entry(extension)
                .or_insert_with_key(|key| installed(key))
            {
                continue;
            }
            let sample = Sample::at(path);
            let file = sample.path.to_str().unwrap();
            for seed in seeds.clone().map(|seed| seed.to_string()) {
                let run = home.run(&["judge", &sample.drill, file, "--seed", &seed, "--json"]);
                assert_ne!(run.code, 2, "{file}: {}", run.stderr);
                figures.add(&sample, &serde_json::from_str(&run.stdout).unwrap());
            }
        }
        figures
    }

    fn add(&mut self, sample: &Sample, report: &Value) {
        let run = format!("{}, seed {}", sample.path.display(), report["seed"]);
        let (verdict, slow) = (report["verdict"].as_str().unwrap(), report["slow"] == true);
        let due = match &*sample.kind {
            "right" => verdict == "pass" && !slow,
            "slow" => verdict == "time_limit" || slow,
            "wrong" | "mistake" => verdict != "pass" && verdict != "compile_error",
            other => panic!("{run}: there is no kind {other}"),
        };
        let (met, runs) = self.verdicts.entry(sample.kind.clone()).or_default();
        (*met, *runs) = (*met + usize::from(due), *runs + 1);
        if !due {
            self.faults
                .push(format!("{run}: {verdict} {}", report["message"]));
        }

        match (&*sample.kind, report["mistake"].as_str()) {
            (_, Some(id)) if Some(id) != sample.mistake.as_deref() => {
                self.faults.push(format!("{run}: wrongly named {id}"));
            }
            ("mistake", Some(_)) => self.named += 1,
            ("mistake", None) => self.unnamed.push(run),
            ("slow", None) if sample.mistake.is_some() => {
                self.faults.push(format!("{run}: not named"));
            }
            _ => {}
        }

        if let Some(rows) = report["failure"]["args"][0].as_array()
            && sample.kind != "slow"
            && GRID_PROBLEMS.contains(&&*sample.drill)
        {
            let width = rows[0]
                .as_str()
                .map_or_else(|| rows[0].as_array().unwrap().len(), str::len);
            self.cells.push(rows.len() * width);
            self.cells.sort_unstable();
        }
    }

    fn median_cells(&self) -> usize {
        self.cells[self.cells.len() / 2]
    }

    fn print(&self) {
        for kind in ["right", "wrong", "mistake", "slow"] {
            let (met, runs) = self.verdicts[kind];
            println!("{kind}-*: the due verdict in {met} of {runs} runs");
        }
        println!(
            "named: {} of {} runs",
            self.named, self.verdicts["mistake"].1
        );
        println!("median cells in a reported grid: {}", self.median_cells());
        println!("not named: {:#?}", self.unnamed);
    }

    fn assert_targets(&self) {
        assert!(self.faults.is_empty(), "{:#?}", self.faults);
        assert!(
            self.named * 100 >= self.verdicts["mistake"].1 * LEAST_NAMED_PERCENT,
            "not named: {:#?}",
            self.unnamed
        );
        assert!(self.median_cells() <= MOST_MEDIAN_CELLS, "{:?}", self.cells);
    }
}
