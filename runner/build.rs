//! What the code needs to know of its own build.

fn main() {
    // The binary embeds every folder of `locales`, and Cargo would not notice a new one.
    println!("cargo::rerun-if-changed=locales");
    let target = std::env::var("TARGET").expect("Cargo sets it");
    println!("cargo::rustc-env=SWEEPBOX_TARGET={target}");
}
