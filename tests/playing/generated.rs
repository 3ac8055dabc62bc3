//! Generated and damaged modules: no panic, and the same result twice.

use crate::support::Desk;
use crate::support::guests::LIBC;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use std::collections::BTreeSet;

/// Returns the statuses seen.
fn play_each_twice(desk: &Desk, modules: impl Iterator<Item = Vec<u8>>) -> BTreeSet<String> {
    let play = || desk.play("s.wasm --fuel 3e7 --fuel-per-move 2e5");
    let statuses = modules.enumerate().map(|(case, module)| {
        desk.write("s.wasm", module);
        let result = play();
        assert_eq!(result, play(), "case {case}");
        result["status"].as_str().unwrap().to_owned()
    });
    statuses.collect()
}

#[test]
fn generated_modules_give_a_result() {
    let exports = r#"(module (memory (export "memory") 1) (func (export "fdm") (param i32) (result i32) unreachable))"#;
    let config = wasm_smith::Config {
        exports: Some(wat::parse_str(exports).unwrap()),
        max_imports: 0,
        max_memories: 0,
        max_table_elements: 1000,
        min_types: 2,
        min_funcs: 3,
        exceptions_enabled: false,
        gc_enabled: false,
        memory64_enabled: false,
        reference_types_enabled: false,
        relaxed_simd_enabled: false,
        threads_enabled: false,
        wide_arithmetic_enabled: false,
        ..wasm_smith::Config::default()
    };
    let modules = (0..120).map(|seed| {
        let mut entropy = vec![0; 8192];
        ChaCha8Rng::seed_from_u64(seed).fill_bytes(&mut entropy);
        wasm_smith::Module::new(config.clone(), &mut arbitrary::Unstructured::new(&entropy))
            .unwrap()
            .to_bytes()
    });
    let statuses = play_each_twice(&Desk::new(), modules);
    assert!(
        statuses.contains("completed") && statuses.contains("trap"),
        "{statuses:?}"
    );
}

#[test]
fn damaged_modules_give_a_result() {
    let desk = Desk::new();
    let source = "#include <stdlib.h>\nint n = 50; int *volatile p;\nint fdm(char **b) { p = malloc(9); return b[n % 15][3] / --n; }";
    desk.compile(&format!("{LIBC} -g"), source, "whole.wasm");
    let whole = desk.bytes("whole.wasm");
    let modules = (0..100).map(|seed| {
        let (mut bytes, mut random) = (whole.clone(), ChaCha8Rng::seed_from_u64(seed));
        // Few flips leave the code valid; many, in the later part, wreck its debug information.
        let (flips, from) = if seed % 2 == 0 {
            (2, 0)
        } else {
            (60, whole.len() / 2)
        };
        for _ in 0..flips {
            bytes[from + random.next_u32() as usize % (whole.len() - from)] ^=
                1 << (random.next_u32() % 8);
        }
        bytes
    });
    let statuses = play_each_twice(&desk, modules);
    assert!(
        statuses.contains("rejected") && statuses.contains("trap"),
        "{statuses:?}"
    );
}
