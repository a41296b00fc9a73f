//! The operator's commands for stopping and starting daemons. ssctl has no way of its own.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;

use crate::base::process::CommandLine;
use crate::base::units::Span;
use crate::base::{Endpoint, Error, Result};
use crate::change::{Change, Plan};

const LIMIT: Span = Span(Duration::from_secs(300));

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Control {
    Stop,
    Start,
    Restart,
    Cut,
    Mend,
}

crate::shown_as_serialized!(Control);

impl Control {
    pub const ALL: [Self; 5] = [Self::Stop, Self::Start, Self::Restart, Self::Cut, Self::Mend];

    fn inverse(self) -> Option<Self> {
        match self {
            Self::Stop => Some(Self::Start),
            Self::Cut => Some(Self::Mend),
            Self::Start | Self::Restart | Self::Mend => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Controls {
    pub commands: BTreeMap<Control, CommandLine>,
}

impl Controls {
    pub fn can_restart(&self) -> bool {
        let has = |control| self.commands.contains_key(&control);
        has(Control::Restart) || (has(Control::Stop) && has(Control::Start))
    }

    /// `daemon` is what runs at `at`, such as statestored; `other` is a link's far end. An
    /// [`Endpoint`] holds nothing that a command could take for more than a name.
    pub fn plan(
        &self,
        control: Control,
        daemon: &str,
        at: &Endpoint,
        other: Option<&Endpoint>,
    ) -> Result<Plan> {
        let change = |control: Control| {
            let missing = || match control {
                Control::Cut | Control::Mend => Error::refused("only a sandbox can cut a link")
                    .hint("elsewhere, use a `run` step with an `undo`"),
                _ => Error::refused(format!("ssctl does not know how to {control} {daemon} {at}"))
                    .hint(format!("say how with --{control}-command")),
            };
            let fill = |word: &String| {
                word.replace("{host}", at.host())
                    .replace("{port}", &at.port().map(|port| port.to_string()).unwrap_or_default())
                    .replace("{address}", &at.to_string())
                    .replace("{daemon}", daemon)
                    .replace("{other}", &other.map(ToString::to_string).unwrap_or_default())
            };
            Ok::<_, Error>(Change::Run {
                command: self
                    .commands
                    .get(&control)
                    .ok_or_else(missing)?
                    .0
                    .iter()
                    .map(fill)
                    .collect(),
                within: LIMIT,
            })
        };
        let mut plan = Plan::new(format!("{control} {daemon} {at}"));
        let in_two = control == Control::Restart
            && self.can_restart()
            && !self.commands.contains_key(&control);
        for control in if in_two { vec![Control::Stop, Control::Start] } else { vec![control] } {
            plan.effect(format!("ssctl will {}.", change(control)?));
            plan.step(change(control)?, control.inverse().map(change).transpose()?);
        }
        Ok(plan)
    }
}
