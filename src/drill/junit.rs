//! A drill's result as JUnit XML, with a test case for each step.

use std::io;

use quick_xml::Writer;

use super::{DrillReport, Outcome, StepReport};
use crate::base::text::printable;

/// XML cannot hold control characters or these two, even escaped.
fn fit(text: &str) -> String {
    printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

impl DrillReport {
    pub fn junit(&self) -> Vec<u8> {
        let with =
            |outcome| self.steps.iter().filter(|step| step.outcome == outcome).count().to_string();
        let attributes = [
            ("name", fit(&self.drill)),
            ("tests", self.steps.len().to_string()),
            ("failures", with(Outcome::Failed)),
            ("errors", with(Outcome::Interrupted)),
            ("skipped", with(Outcome::Skipped)),
            ("time", self.seconds.to_string()),
        ];
        let mut xml = Writer::new_with_indent(
            b"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n".to_vec(),
            ' ',
            2,
        );
        let suite = xml
            .create_element("testsuite")
            .with_attributes(attributes.iter().map(|(name, value)| (*name, value.as_str())));
        suite
            .write_inner_content(|xml| self.steps.iter().try_for_each(|step| self.case(step, xml)))
            .expect("writing to memory cannot fail");
        [xml.into_inner(), b"\n".into()].concat()
    }

    fn case(&self, step: &StepReport, xml: &mut Writer<Vec<u8>>) -> io::Result<()> {
        let name = fit(&step
            .number
            .map_or(step.step.clone(), |number| format!("{number}. {}", step.step)));
        let (class, time) = (fit(&self.drill), step.seconds.unwrap_or(0.0).to_string());
        let case = xml.create_element("testcase").with_attributes([
            ("classname", &*class),
            ("name", &name),
            ("time", &time),
        ]);
        let trouble = match step.outcome {
            Outcome::Passed => return case.write_empty().map(drop),
            Outcome::Failed => "failure",
            Outcome::Interrupted => "error",
            Outcome::Skipped => "skipped",
        };
        let message = fit(&step.detail);
        case.write_inner_content(|xml| {
            xml.create_element(trouble)
                .with_attribute(("message", &*message))
                .write_empty()
                .map(drop)
        })
        .map(drop)
    }
}
