//! `rivals extism|wasmi MODULE FILL…` plays the fills with fuel on, and prints their total score.

#[path = "../referee.rs"]
mod referee;

use std::fs;

const FUEL: u64 = 200_000_000;

fn extism(module: Vec<u8>, fills: &[Vec<usize>]) -> u64 {
    let compiled = extism::PluginBuilder::new(module)
        .with_fuel_limit(10 * FUEL)
        .with_cache_disabled()
        .compile()
        .unwrap();
    let play = |pieces: &Vec<usize>| {
        let mut plugin = extism::Plugin::new_from_compiled(&compiled).unwrap();
        referee::play(pieces, |rows| {
            plugin.call::<&[u8], &[u8]>("move", rows).unwrap()[0].into()
        })
    };
    fills.iter().map(play).sum()
}

fn wasmi(module: Vec<u8>, fills: &[Vec<usize>]) -> u64 {
    let engine = wasmi::Engine::new(wasmi::Config::default().consume_fuel(true));
    let (module, pointers) = (
        wasmi::Module::new(&engine, &module).unwrap(),
        referee::pointers(),
    );
    let play = |pieces: &Vec<usize>| {
        let mut store = wasmi::Store::new(&engine, ());
        let instance = wasmi::Instance::new(&mut store, &module, &[]).unwrap();
        let memory = instance.get_memory(&store, "memory").unwrap();
        let fdm = instance.get_typed_func::<i32, i32>(&store, "fdm").unwrap();
        referee::play(pieces, |rows| {
            memory.write(&mut store, 512, &pointers).unwrap();
            memory.write(&mut store, 572, rows).unwrap();
            store.set_fuel(FUEL).unwrap();
            fdm.call(&mut store, 512).unwrap()
        })
    };
    fills.iter().map(play).sum()
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let fills: Vec<_> = arguments[3..]
        .iter()
        .map(|path| referee::pieces(&fs::read_to_string(path).unwrap()))
        .collect();
    let play = if arguments[1] == "extism" {
        extism
    } else {
        wasmi
    };
    println!("{}", play(fs::read(&arguments[2]).unwrap(), &fills));
}
