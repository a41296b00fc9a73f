//! How plans, and changes that were made, are shown.

use super::{Report, Screen, Tone};
use crate::cells;
use crate::change::{Applied, Plan};

impl Report for Plan {
    fn draw(&self, screen: &mut Screen) {
        screen.paragraph(6, cells![Tone::Strong.on("Plan:"), &self.summary]);
        for effect in &self.effects {
            // A drill numbers its steps, and indents what each does.
            let has_own_mark = effect.starts_with(' ')
                || effect.split_once(". ").is_some_and(|(number, _)| number.parse::<u32>().is_ok());
            screen.paragraph(
                4 + usize::from(has_own_mark),
                cells![if has_own_mark { " " } else { "  -" }, effect],
            );
        }
        for risk in &self.risks {
            screen.paragraph(
                4,
                cells![
                    Tone::Bad.on(format!("  ! Needs {}:", risk.flag)),
                    format!("{}.", risk.harm)
                ],
            );
        }
    }
}

impl Report for Applied {
    fn draw(&self, screen: &mut Screen) {
        screen.paragraph(
            6,
            cells![Tone::Good.on("Done:"), format!("{}; {}.", self.change, self.seen)],
        );
    }
}
