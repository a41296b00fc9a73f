//! How plans, and changes that were made, are shown.

use super::{Report, Screen, Tone};
use crate::cells;
use crate::change::{Applied, Plan};

impl Report for Plan {
    fn draw(&self, screen: &mut Screen) {
        screen.line(cells![Tone::Strong.on("Plan:"), &self.summary]);
        for effect in &self.effects {
            screen.line(cells!["  -", effect]);
        }
        for risk in &self.risks {
            screen.line(cells![
                Tone::Bad.on(format!("  ! Needs {}:", risk.flag)),
                format!("{}.", risk.harm)
            ]);
        }
    }
}

impl Report for Applied {
    fn draw(&self, screen: &mut Screen) {
        screen.line(cells![Tone::Good.on("Done:"), format!("{}; {}.", self.change, self.seen)]);
    }
}
