//! Plays a module from a program of your own:
//!
//!     cargo run -p sweepbox-engine --example play -- robot.wasm robot

use sweepbox_engine::{GameKind, Limits, MeteredAllocator, Player};

#[global_allocator]
static ALLOCATOR: MeteredAllocator = MeteredAllocator;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    sweepbox_engine::serve_if_worker();

    let [_, path, game] = &Vec::from_iter(std::env::args())[..] else {
        return Err("give a module, and the name of its game".into());
    };
    let game = GameKind::named(game).ok_or("there is no such game")?;
    let mut player = Player::load(std::fs::read(path)?, game, Limits::default())?;
    for result in player.play("example", 3)? {
        println!(
            "{}: {} points for {} fuel",
            result.status, result.score, result.fuel
        );
        print!("{}", result.fault.unwrap_or_default());
    }
    Ok(())
}
