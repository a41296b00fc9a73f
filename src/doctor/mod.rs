//! Sampling a cluster for a few seconds, and saying what is wrong and what to do.

mod checks;
mod evidence;

pub use checks::CHECKS;
pub use evidence::{Evidence, Examination};
use serde::Serialize;

use crate::base::text::count;
use crate::base::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
    Info,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Passed,
    Failed,
    /// What it needs could not be read. That is not a pass.
    NotRun,
}

crate::shown_as_serialized!(Severity, Status);

#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    pub check: &'static str,
    pub severity: Severity,
    /// Who is at fault, with the evidence.
    pub message: String,
    pub hint: String,
}

impl Severity {
    fn finding(self, message: impl Into<String>, hint: impl Into<String>) -> Finding {
        Finding { check: "", severity: self, message: message.into(), hint: hint.into() }
    }
}

impl Finding {
    fn when(self, is_so: bool) -> Result<Vec<Self>> {
        Ok(is_so.then_some(self).into_iter().collect())
    }
}

/// One thing that can be wrong. Its error is why it could not tell.
pub struct Check {
    pub name: &'static str,
    run: fn(&Evidence) -> Result<Vec<Finding>>,
}

#[derive(Debug, Serialize)]
pub struct CheckResult {
    pub check: &'static str,
    pub status: Status,
}

#[derive(Debug, Serialize)]
pub struct Diagnosis {
    pub findings: Vec<Finding>,
    pub checks: Vec<CheckResult>,
    pub seconds: f64,
    #[serde(skip)]
    blindness: Option<Error>,
}

impl Diagnosis {
    pub fn of(evidence: &Evidence) -> Self {
        let (mut findings, mut checks) = (Vec::new(), Vec::new());
        for Check { name, run } in CHECKS {
            let (status, found) = match run(evidence) {
                Ok(found) if found.iter().any(|finding| finding.severity != Severity::Info) => {
                    (Status::Failed, found)
                }
                Ok(found) => (Status::Passed, found),
                Err(cause) => (
                    Status::NotRun,
                    vec![
                        Severity::Info
                            .finding(format!("could not run: {cause}"), cause.hints.join("; ")),
                    ],
                ),
            };
            checks.push(CheckResult { check: name, status });
            findings.extend(found.into_iter().map(|finding| Finding { check: name, ..finding }));
        }
        findings.sort_by_key(|finding| finding.severity);
        let blindness =
            evidence.last().view.statestores.iter().find_map(|one| one.web_error.clone());
        Self { findings, checks, seconds: evidence.span.as_secs_f64(), blindness }
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.findings.iter().filter(|finding| finding.severity == severity).count()
    }

    /// Without a statestore's web pages most checks cannot run, so finding nothing says little.
    pub fn verdict(&self) -> Result<()> {
        match (self.count(Severity::Error), self.count(Severity::Warning), &self.blindness) {
            (0, 0, None) => Ok(()),
            (0, 0, Some(cause)) => Err(Error::unknown(format!(
                "nothing was found, but little could be checked: {cause}"
            ))),
            (errors, warnings, _) => Err(Error::failed(format!(
                "{} and {}",
                count(errors, "error"),
                count(warnings, "warning")
            ))),
        }
    }
}
