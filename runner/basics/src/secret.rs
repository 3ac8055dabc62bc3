//! Seeds and tokens that nobody can guess.

use crate::errors::Result;
use crate::operation;
use anyhow::Context;

/// 128 bits from the operating system, in hexadecimal.
pub fn secret() -> Result<String> {
    let mut bits = [0; 16];
    getrandom::fill(&mut bits).with_context(|| operation!("machine-no-seed"))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bits)))
}
