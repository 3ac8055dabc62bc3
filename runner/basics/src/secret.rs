//! Seeds and tokens that nobody can guess.

use crate::errors::Result;
use crate::operation;
use anyhow::Context;
use rand::TryRngCore;

/// 128 bits from the operating system, in hexadecimal.
pub fn secret() -> Result<String> {
    let mut bits = [0; 16];
    let drawn = rand::rngs::OsRng.try_fill_bytes(&mut bits);
    drawn.with_context(|| operation!("machine-no-seed"))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bits)))
}
