//! Asks `tsc` for type errors, where it is installed. They are only remarks.

use anyhow::Result;

use crate::lang::Job;
use crate::lang::javascript::runtime::node_tool;
use crate::process::Launch;

const MOST_REMARKS: usize = 3;
const FILE: &str = "solution.ts";

/// As a module, the file may declare a name of `provided.d.ts` again. LeetCode's checks are not strict.
pub const PROJECT: [(&str, &str); 2] = [
    (
        "tsconfig.json",
        r#"{
  "compilerOptions": {
    "target": "esnext",
    "lib": ["esnext"],
    "types": [],
    "moduleDetection": "force",
    "strict": false,
    "noEmit": true,
    "skipLibCheck": true
  }
}
"#,
    ),
    ("provided.d.ts", include_str!("provided.d.ts")),
];

pub fn remarks(job: &Job) -> Result<Vec<String>> {
    let Ok(tsc) = which::which("tsc") else {
        return Ok(Vec::new());
    };
    job.files.write_all(job.dir, &PROJECT)?;
    job.write(FILE, job.source)?;
    // `tsc` finds Node.js on `PATH`, where a version manager's shim may not run confined.
    let node = node_tool(job.tools)?.program.with_file_name("");
    let path = std::env::var_os("PATH").unwrap_or_default();
    let path = std::env::join_paths([node].into_iter().chain(std::env::split_paths(&path)))?;
    let launch = Launch::new(tsc, job.dir).env("PATH", path);
    let output = job.tools.compile(&launch.args(["--pretty", "false"]))?;
    let errors = output.text.lines().filter_map(|line| {
        let (number, rest) = line
            .strip_prefix(FILE)?
            .strip_prefix('(')?
            .split_once(',')?;
        let (_, message) = rest.split_once(": error ")?.1.split_once(": ")?;
        Some(format!(
            "Line {number} has a type error, which LeetCode would refuse: {message}"
        ))
    });
    Ok(errors.take(MOST_REMARKS).collect())
}
