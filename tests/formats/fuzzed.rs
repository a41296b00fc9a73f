//! The fuzzer's targets, on cut and damaged samples.

use proptest::test_runner::TestRunner;

use crate::properties::{damaged, seeded};
use crate::targets::TARGETS;

#[test]
fn no_parser_panics_on_a_sample_that_is_cut_or_damaged() {
    for target in &TARGETS {
        for sample in (target.samples)() {
            (0..=sample.len())
                .step_by(sample.len() / 1500 + 1)
                .for_each(|cut| (target.run)(&sample[..cut]));
            let run = |bytes: Vec<u8>| {
                (target.run)(&bytes);
                Ok(())
            };
            assert_eq!(
                TestRunner::new(seeded()).run(&damaged(&sample), run),
                Ok(()),
                "{}",
                target.name
            );
        }
    }
}
