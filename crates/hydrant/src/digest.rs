//! A quick 64-bit hash that is the same on every machine, which `core::hash` does not promise.

#[derive(Debug, Clone, Copy)]
pub struct Digest(u64);

impl Digest {
    /// 2^64 over the golden ratio.
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    pub const NEW: Self = Self(Self::ODD);

    /// Each step can be undone, so a change to one number always changes the result.
    #[inline]
    pub fn with(self, number: u64) -> Self {
        let product = (self.0 ^ number).wrapping_mul(Self::ODD);
        Self(product ^ product >> 32)
    }

    #[inline]
    pub fn finish(self) -> u64 {
        self.with(0).0
    }

    #[inline]
    pub fn of(numbers: impl IntoIterator<Item = u64>) -> u64 {
        numbers.into_iter().fold(Self::NEW, Self::with).finish()
    }
}
