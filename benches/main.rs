//! Speed and memory, as ratios taken in one run. `cargo bench -- NAME` runs the parts that NAME picks.

mod kit;
mod sandbox;

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let parts: &[(&str, fn(&kit::Bench))] = &[("sandbox", sandbox::run)];
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|wanted| name.contains(wanted)) {
            println!("\n{name}");
            run(&kit::Bench::new());
        }
    }
}
