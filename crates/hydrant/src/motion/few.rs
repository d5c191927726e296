//! A short list with nothing to drop, so that a result which holds one is cheap to return and to ignore.

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub enum Few<T> {
    #[default]
    Zero,
    One([T; 1]),
    Two([T; 2]),
    Three([T; 3]),
    Four([T; 4]),
}

impl<T: Copy> Few<T> {
    /// `false` if it is full.
    #[inline(always)]
    pub fn push(&mut self, item: T) -> bool {
        if matches!(self, Self::Zero) {
            *self = Self::One([item]);
            return true;
        }
        self.push_another(item)
    }

    fn push_another(&mut self, item: T) -> bool {
        *self = match *self {
            Self::Zero => Self::One([item]),
            Self::One([a]) => Self::Two([a, item]),
            Self::Two([a, b]) => Self::Three([a, b, item]),
            Self::Three([a, b, c]) => Self::Four([a, b, c, item]),
            Self::Four(_) => return false,
        };
        true
    }

    #[inline]
    pub fn as_slice(&self) -> &[T] {
        match self {
            Self::Zero => &[],
            Self::One(items) => items,
            Self::Two(items) => items,
            Self::Three(items) => items,
            Self::Four(items) => items,
        }
    }
}
