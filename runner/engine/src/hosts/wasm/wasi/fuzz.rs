//! Makes host calls in random order with awkward arguments. For a long run, raise `PROPTEST_CASES`.

use super::imports::{HostCall, PREVIEW_1};
use crate::faults::Status;
use crate::hosts::wasm::{DebugInfo, Instance, Sandbox};
use crate::hosts::{Abi, Answer, Host, Limits, Parameters, Stop};
use crate::testing::seeded;
use proptest::{collection::vec, prelude::*};
use std::sync::LazyLock;

static ABI: Abi = Abi {
    entry: "call",
    parameters: Parameters::Buffer,
    buffer: "none",
    fixed_length: Some(40),
    any_buffer: None,
    declaration: "",
};

/// Its buffer holds the number of a call, then nine arguments.
static DISPATCHER: LazyLock<Sandbox> = LazyLock::new(|| {
    let mut imports = String::new();
    let mut cases = String::new();
    for (
        index,
        HostCall {
            name, signature, ..
        },
    ) in PREVIEW_1.iter().enumerate()
    {
        let (parameters, result) = signature.split_once(':').unwrap();
        let types: Vec<_> = parameters
            .chars()
            .map(|letter| if letter == 'l' { "i64" } else { "i32" })
            .collect();
        let returns = if result.is_empty() {
            ""
        } else {
            "(result i32)"
        };
        imports += &format!(
            r#"(import "wasi_snapshot_preview1" "{name}" (func ${name} (param {}) {returns}))"#,
            types.join(" ")
        );
        let loads: String = (1..)
            .zip(&types)
            .map(|(at, kind)| format!("({kind}.load offset={} (local.get 0))", 4 * at))
            .collect();
        cases += &format!(
            "(if (i32.eq (i32.load (local.get 0)) (i32.const {index})) (then (call ${name} {loads}) (return {})))",
            if result.is_empty() {
                "(i32.const 0)"
            } else {
                ""
            }
        );
    }
    let text = format!(
        r#"(module {imports} (memory (export "memory") 1) (func (export "call") (param i32) (result i32) {cases} unreachable))"#
    );
    let limits = Limits {
        fuel_per_move: 100_000,
        ..Limits::default()
    };
    Sandbox::compile(
        &wat::parse_str(text).unwrap(),
        &[&ABI],
        limits,
        DebugInfo::Ignore,
        1,
    )
    .ok()
    .unwrap()
});

fn play(calls: &[(usize, [u32; 9])]) -> Vec<Result<Answer, Status>> {
    let mut instance = Instance::new(&DISPATCHER);
    assert!(instance.start(40, None).is_ok());
    let results = calls.iter().map(|(call, arguments)| {
        let words = [*call as u32]
            .into_iter()
            .chain(*arguments)
            .flat_map(u32::to_le_bytes);
        instance
            .buffer()
            .bytes
            .copy_from_slice(&words.collect::<Vec<_>>());
        instance.call([0; 3]).map_err(|stop| match stop {
            Stop::Fault(fault) => fault.status,
            Stop::Failure(error) => panic!("the runner failed: {error:?}"),
        })
    });
    results.collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_host_call_is_paid_for_and_repeatable(calls in vec(
        (0..PREVIEW_1.len(), prop::array::uniform9(prop_oneof![
            3 => 0..4_u32, 2 => 508..556_u32, 1 => 65_480..65_540_u32, 1 => 0..65_536_u32, 1 => u32::MAX - 64.., 1 => any::<u32>(),
        ])),
        1..60,
    )) {
        let results = play(&calls);
        prop_assert_eq!(&results, &play(&calls));
        for result in results {
            match result {
                Ok(Answer { fuel, .. }) => prop_assert!((100..=100_000).contains(&fuel)),
                Err(status) => prop_assert!(matches!(status, Status::Trap | Status::OutOfFuel | Status::Exited)),
            }
        }
    }
}
