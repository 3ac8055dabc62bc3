//! The binary embeds every folder of `locales`, and Cargo would not notice a new one.

fn main() {
    println!("cargo::rerun-if-changed=locales");
}
