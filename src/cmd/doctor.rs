//! `ssctl doctor`

use std::fmt::Write;

use super::App;
use crate::base::Result;
use crate::base::text::count;
use crate::base::units::{Span, seconds};
use crate::cells;
use crate::config::Format;
use crate::doctor::{Diagnosis, Evidence, Examination, Severity, Status};
use crate::ui::{Output, Report, Screen, Tone};

/// Sample the cluster for a few seconds, and say what is wrong and what to do
///
/// It exits with 1 on a warning or an error, and with 4 if it found none but could not read a
/// statestore's web pages. A check that could not run says so, and never passes.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl doctor", "ssctl doctor --catalog --prometheus"])]
pub(super) struct Args {
    /// How long to sample [default: 5s at Impala's default timing]
    #[arg(long = "for", value_name = "DURATION")]
    lasting: Option<Span>,
    /// Read the catalog topic too, to find partitions whose table is gone
    #[arg(long)]
    catalog: bool,
    /// Print Prometheus's text format, for a cron job and the node exporter
    #[arg(long)]
    prometheus: bool,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    if args.prometheus {
        // Cron mails whatever is on standard error.
        log::set_max_level(log::LevelFilter::Warn);
    }
    let cluster = &*app.cluster()?;
    let examination = |consent| Examination {
        span: args.lasting.map(|span| span.0),
        catalog: args.catalog.then_some(consent),
    };
    let diagnosis = Diagnosis::of(
        &app.asking(cluster, |consent| Evidence::gather(cluster, &examination(consent)))?,
    );
    let printed = if args.prometheus {
        let mut output = Output::new(Format::Table);
        output.text(&prometheus(&diagnosis)).and_then(|()| output.flush())
    } else {
        app.ui.print(&diagnosis)
    };
    diagnosis.verdict().and(printed)
}

/// Only names of ssctl's own are labels, so nothing from the cluster needs escaping.
fn prometheus(diagnosis: &Diagnosis) -> String {
    let mut text = String::from(
        "# HELP ssctl_doctor_check Whether a check has this status.\n# TYPE ssctl_doctor_check gauge\n",
    );
    for check in &diagnosis.checks {
        for status in [Status::Passed, Status::Failed, Status::NotRun] {
            let _ = writeln!(
                text,
                "ssctl_doctor_check{{check=\"{}\",status=\"{status}\"}} {}",
                check.check,
                u8::from(check.status == status)
            );
        }
    }
    text += "# HELP ssctl_doctor_findings How many findings have this severity.\n# TYPE ssctl_doctor_findings gauge\n";
    for severity in [Severity::Error, Severity::Warning, Severity::Info] {
        let _ = writeln!(
            text,
            "ssctl_doctor_findings{{severity=\"{severity}\"}} {}",
            diagnosis.count(severity)
        );
    }
    text
}

impl Report for Diagnosis {
    const ROWS: Option<&str> = Some("findings");

    fn draw(&self, screen: &mut Screen) {
        for finding in &self.findings {
            let tone = match finding.severity {
                Severity::Error => Tone::Bad,
                Severity::Warning => Tone::Warn,
                Severity::Info => Tone::Dim,
            };
            screen.paragraph(
                8,
                cells![
                    tone.on(format!("{:7}", finding.severity)),
                    Tone::Strong.on(format!("{}:", finding.check)),
                    &finding.message
                ],
            );
            if !finding.hint.is_empty() {
                screen.paragraph(14, [Tone::Dim.on(format!("        hint: {}", finding.hint))]);
            }
        }
        let [passed, failed, not_run] = [Status::Passed, Status::Failed, Status::NotRun]
            .map(|status| self.checks.iter().filter(|check| check.status == status).count());
        let tone = if failed == 0 { Tone::Good } else { Tone::Bad };
        screen.gap();
        screen.line([tone.on(format!(
            "{} passed, {failed} failed and {not_run} could not run, in a sample of {}.",
            count(passed, "check"),
            seconds(self.seconds)
        ))]);
    }
}
