//! How much time a language is allowed.

use std::time::Duration;

#[derive(Debug, Clone, Copy)]
pub struct TimeLimits {
    /// The least time that a small case gets.
    pub small_limit: Duration,
    /// How many times the reference's time ordinary code may need.
    pub allowance: u32,
    /// A large case answered within this is never slow: with cold caches, even a few
    /// steps can take as long.
    pub noise: Duration,
}

impl TimeLimits {
    pub const NATIVE: Self = Self::new(400, 50, 15);
    pub const JIT: Self = Self::new(600, 50, 20);
    pub const INTERPRETED: Self = Self::new(800, 100, 200);

    const fn new(small_limit_ms: u64, allowance: u32, noise_us: u64) -> Self {
        Self {
            small_limit: Duration::from_millis(small_limit_ms),
            allowance,
            noise: Duration::from_micros(noise_us),
        }
    }
}
