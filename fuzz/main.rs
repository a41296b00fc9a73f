//! Feeds libFuzzer's inputs to the target that `FUZZ_TARGET` names.
#![no_main]

mod targets;

use std::sync::LazyLock;

static TARGET: LazyLock<&targets::Target> = LazyLock::new(|| {
    let name = std::env::var("FUZZ_TARGET").expect("FUZZ_TARGET is set");
    let target = targets::TARGETS.iter().find(|target| target.name == name).expect("a target");
    for (number, sample) in (target.samples)().iter().enumerate() {
        std::fs::write(format!("corpus/{name}/sample-{number}"), sample)
            .expect("the corpus folder");
    }
    target
});

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&TARGET), |bytes: &[u8]| (TARGET.run)(bytes));
