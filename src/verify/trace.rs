//! Checks that a drill's trace ends on the reference's answer.

use anyhow::Result;

use super::check::DrillCheck;
use crate::drill::Json;
use crate::judge::Origin;

/// One in so many generated cases is traced: recording is far slower than answering.
const TRACE_EVERY: usize = 8;

impl DrillCheck<'_> {
    pub(super) fn check_trace(&mut self) -> Result<()> {
        let Some(tracer) = self.drill.tracer() else {
            return Ok(());
        };
        for (index, case) in self.suite.small.iter().enumerate() {
            if matches!(case.origin, Origin::Generated(_)) && index % TRACE_EVERY != 0 {
                continue;
            }
            let answer = Json::of(&tracer(&case.args)?.answer);
            if self
                .rules
                .accepts(&case.args, &case.expected, &answer)?
                .is_err()
            {
                self.faults.push(format!(
                    "the trace ends on {:.200} for {:.200}, not on the reference's answer",
                    answer.as_str(),
                    case.args.as_str()
                ));
                break;
            }
        }
        Ok(())
    }
}
