//! Every figure in `docs/performance.md`, as ratios taken side by side.
//!
//! `cargo bench` runs them all, and `cargo bench -- NAME...` some.

mod clusters;
mod data;
mod peers;
mod race;
mod replay;
mod shards;
mod topics;

use race::Track;

type Section = (&'static str, fn(&Track));

const SECTIONS: [Section; 12] = [
    ("stats", topics::stats),
    ("save", topics::save),
    ("dump", topics::dump),
    ("formats", topics::formats),
    ("relay", topics::relay),
    ("diff", topics::diff),
    ("large", topics::large),
    ("real", clusters::real),
    ("small", clusters::small),
    ("crowd", clusters::crowd),
    ("writes", clusters::writes),
    ("shards", shards::plan),
];

fn main() {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [first, port, file @ ..] = &words[..]
        && first == peers::COPY
    {
        return peers::copy(port, file.first());
    }
    let track = Track::new();
    for (name, run) in SECTIONS {
        if words.is_empty() || words.iter().any(|word| word == name) {
            run(&track);
        }
    }
}
