//! Arithmetic beyond `i128`.

use core::cmp::Ordering;

/// Compares the distance `scaled / sqrt(scale)` with `radius`, exactly. A negative distance is less.
#[inline]
pub fn compare_distance(scaled: i128, scale: i128, radius: i64) -> Ordering {
    if radius == 0 || scaled < 0 {
        return scaled.cmp(&0);
    }
    let (left, right) = (estimate(scaled) * estimate(scaled), radius as f64 * radius as f64 * estimate(scale));
    // Each side is off by a few roundings at most, so only a near tie needs all the bits.
    if (left - right).abs() > right * 1e-14 {
        return if left < right { Ordering::Less } else { Ordering::Greater };
    }
    compare_all_bits(scaled, scale, radius)
}

#[inline(never)]
fn compare_all_bits(scaled: i128, scale: i128, radius: i64) -> Ordering {
    let product = |a: i128, b: i128| {
        let (low, high) = a.unsigned_abs().carrying_mul(b.unsigned_abs(), 0);
        (high, low)
    };
    product(scaled, scaled).cmp(&product(square(radius), scale))
}

#[inline]
pub fn square(length: i64) -> i128 {
    i128::from(length) * i128::from(length)
}

/// The nearest `f64`. The conversion from `i128` is a library call, which usual values do not need.
#[inline]
pub fn estimate(value: i128) -> f64 {
    #[cold]
    #[inline(never)]
    fn wide(value: i128) -> f64 {
        value as f64
    }
    i64::try_from(value).map_or_else(|_| wide(value), |narrow| narrow as f64)
}
