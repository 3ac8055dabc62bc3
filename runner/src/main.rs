//! The `sweepbox` command.

#[global_allocator]
static ALLOCATOR: sweepbox::MeteredAllocator = sweepbox::MeteredAllocator;

fn main() -> std::process::ExitCode {
    sweepbox::main()
}
