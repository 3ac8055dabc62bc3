//! What the code needs to know of its own build.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = std::env::var("TARGET").expect("Cargo sets it");
    println!("cargo::rustc-env=SWEEPBOX_TARGET={target}");
}
