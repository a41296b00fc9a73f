//! A drill's result on a terminal: its steps, a timeline, and its figures.

use crate::base::units::seconds;
use crate::cells;
use crate::drill::{DrillReport, Outcome};
use crate::statestore::Role;
use crate::ui::{Cell, Report, Screen, Table, Tone};

const GLYPHS: [(Role, &str); 5] = [
    (Role::Active, "█"),
    (Role::Standby, "░"),
    (Role::Recovering, "▒"),
    (Role::Inactive, "?"),
    (Role::Unreachable, "·"),
];

fn tone(outcome: Outcome) -> Tone {
    match outcome {
        Outcome::Passed => Tone::Good,
        Outcome::Failed => Tone::Bad,
        Outcome::Interrupted => Tone::Warn,
        Outcome::Skipped => Tone::Dim,
    }
}

impl Report for DrillReport {
    fn draw(&self, screen: &mut Screen) {
        let mut steps = Table::new(&[">#", ">AT", ">TOOK", "RESULT", "STEP~"]);
        for step in &self.steps {
            let (at, took) =
                (Cell::known(step.at.map(seconds)), Cell::known(step.seconds.map(seconds)));
            let is_trouble = matches!(step.outcome, Outcome::Failed | Outcome::Interrupted);
            let text = if is_trouble {
                format!("{}: {}", step.step, step.detail)
            } else {
                step.step.clone()
            };
            steps.row(cells![
                Cell::known(step.number),
                at,
                took,
                tone(step.outcome).on(step.outcome),
                text
            ]);
        }
        screen.table(steps);
        self.draw_timeline(screen);

        screen.gap();
        let figures = &self.figures;
        for (label, figure) in [
            ("Time to a new active:", figures.time_to_new_active),
            ("Time with no active:", Some(figures.time_with_no_active)),
            ("Time with two actives:", Some(figures.time_with_two_actives)),
            ("Time until membership is whole:", figures.time_to_whole_membership),
        ] {
            if let Some(figure) = figure.filter(|_| !self.timeline.is_empty()) {
                screen.line(cells![format!("{label:31}"), seconds(figure)]);
            }
        }
        self.to_do
            .iter()
            .for_each(|duty| screen.line(cells![Tone::Warn.on("To do:"), format!("{duty}.")]));
        screen.line(cells![
            Tone::Strong.on(format!("Drill {}", self.drill)),
            tone(self.outcome).on(self.outcome),
            "in",
            seconds(self.seconds)
        ]);
    }
}

impl DrillReport {
    fn draw_timeline(&self, screen: &mut Screen) {
        let Some(first) = self.timeline.first() else { return };
        let lanes: Vec<_> = self
            .timeline
            .iter()
            .take_while(|change| change.at == first.at)
            .map(|change| &change.statestore)
            .collect();
        let margin =
            lanes.iter().map(|statestore| statestore.to_string().len()).max().unwrap_or(0) + 2;
        let width = screen.width().saturating_sub(margin).clamp(20, 100);
        let column =
            |at: f64| ((at / self.seconds.max(1e-3) * width as f64) as usize).min(width - 1);
        screen.gap();
        for statestore in lanes {
            let mut roles = vec![Role::Unreachable; width];
            let mut next_free = 0;
            // Every change gets a column, however short it was.
            for change in self.timeline.iter().filter(|change| change.statestore == *statestore) {
                let start = column(change.at).max(next_free).min(width - 1);
                roles[start..].fill(change.role);
                next_free = start + 1;
            }
            let glyph = |role: Role| {
                GLYPHS.iter().find(|(known, _)| *known == role).map_or("", |(_, glyph)| glyph)
            };
            let runs = roles
                .chunk_by(|one, other| one == other)
                .map(|run| run[0].tone().on(glyph(run[0]).repeat(run.len())));
            screen.joined(
                [Cell::from(format!("{:margin$}", statestore.to_string()))].into_iter().chain(runs),
                "",
            );
        }
        // Where steps crowd, only the last to begin is marked: it is the one that took the time.
        let (mut marks, mut free) = (vec![' '; width + 8], usize::MAX);
        for (number, at) in self.steps.iter().rev().filter_map(|step| step.number.zip(step.at)) {
            let (mark, start) = (number.to_string(), column(at));
            if start + mark.len() < free {
                marks.splice(start..start + mark.len(), mark.chars());
                free = start;
            }
        }
        let marks = String::from_iter(marks);
        screen.line([Tone::Dim.on(format!("{:margin$}{}", "step", marks.trim_end()))]);
        let used = GLYPHS
            .iter()
            .filter(|(role, _)| self.timeline.iter().any(|change| change.role == *role));
        let legend =
            used.map(|(role, glyph)| format!("{glyph} {role}")).collect::<Vec<_>>().join("  ");
        screen.line([Tone::Dim.on(format!(
            "{:margin$}{legend}  (0 to {})",
            "",
            seconds(self.seconds)
        ))]);
    }
}
