//! Vectors with the arithmetic that the transfer formula needs.

use std::hash::{Hash, Hasher};
use std::ops::{Add, AddAssign, Deref, Mul, Neg, Sub, SubAssign};
use std::{array, cmp, fmt};

use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::limits;
use crate::error::{Error, Quantity};

/// One number for each group: (R,G) on a bank, or (U,V) in the boat.
///
/// ```
/// use river_crossing::Vector;
///
/// let (s1, d1) = (Vector::from([3, 3]), Vector::from([1, 1]));
/// let s2 = s1 + (-1_i32).pow(1) * d1;
/// assert_eq!(s2.to_string(), "(2,2)");
/// assert_eq!(s2[0], 2);
///
/// let mut s = s1;
/// s -= d1;
/// s += Vector::from((1, 0));
/// assert_eq!(*s, [3, 2]);
/// ```
///
/// A vector holds up to 16 numbers and reads like a slice. Arithmetic never panics: it
/// saturates. A sum of two vectors of different lengths is as long as the longer, and means nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Vector {
    /// Zero from `len` on, so that arithmetic and `==` can take the whole array.
    numbers: [i32; limits::GROUPS],
    len: u8,
}

impl Vector {
    /// `len` must be at most [`limits::GROUPS`].
    pub(crate) fn from_fn(len: usize, mut number: impl FnMut(usize) -> i32) -> Self {
        let mut numbers = [0; limits::GROUPS];
        (0..len).for_each(|i| numbers[i] = number(i));
        Self { numbers, len: len as u8 }
    }

    /// A copy with the number at `index` replaced.
    pub(crate) fn with(mut self, index: usize, number: i32) -> Self {
        self.numbers[..usize::from(self.len)][index] = number;
        self
    }

    /// Nobody, of as many groups.
    pub(crate) fn zeroed(self) -> Self {
        Self { numbers: [0; limits::GROUPS], ..self }
    }

    /// How many travellers the vector counts in all.
    pub(crate) fn total(&self) -> i32 {
        self.iter().fold(0, |sum, &n| sum.saturating_add(n))
    }

    fn combine(self, other: Self, operation: impl Fn(i32, i32) -> i32) -> Self {
        let numbers = array::from_fn(|i| operation(self.numbers[i], other.numbers[i]));
        Self { numbers, len: self.len.max(other.len) }
    }
}

impl<const N: usize> From<[i32; N]> for Vector {
    fn from(numbers: [i32; N]) -> Self {
        const { assert!(N <= limits::GROUPS, "a vector holds at most 16 numbers") };
        Self::from_fn(N, |i| numbers[i])
    }
}

impl From<(i32, i32)> for Vector {
    fn from((r, g): (i32, i32)) -> Self {
        Self::from([r, g])
    }
}

impl From<&Self> for Vector {
    fn from(vector: &Self) -> Self {
        *vector
    }
}

impl TryFrom<&[i32]> for Vector {
    type Error = Error;

    fn try_from(numbers: &[i32]) -> Result<Self, Error> {
        Quantity::Groups.at_most(numbers.len() as u64, limits::GROUPS as u64)?;
        Ok(Self::from_fn(numbers.len(), |i| numbers[i]))
    }
}

impl Deref for Vector {
    type Target = [i32];

    fn deref(&self) -> &[i32] {
        &self.numbers[..usize::from(self.len)]
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combine(other, i32::saturating_add)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, i32::saturating_sub)
    }
}

impl AddAssign for Vector {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vector {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Mul<Vector> for i32 {
    type Output = Vector;

    fn mul(self, vector: Vector) -> Vector {
        Vector::from_fn(vector.len(), |i| self.saturating_mul(vector[i]))
    }
}

impl Mul<i32> for Vector {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        factor * self
    }
}

impl Neg for Vector {
    type Output = Self;

    fn neg(self) -> Self {
        -1 * self
    }
}

/// Lexicographic, as for slices.
impl Ord for Vector {
    fn cmp(&self, other: &Self) -> cmp::Ordering {
        (**self).cmp(other)
    }
}

impl PartialOrd for Vector {
    fn partial_cmp(&self, other: &Self) -> Option<cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Vector {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (**self).hash(hasher);
    }
}

impl fmt::Display for Vector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("({})", self.iter().format(",")))
    }
}

/// The course's notation again, since a notebook shows a list of vectors through `Debug`.
impl fmt::Debug for Vector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Vector {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (**self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Vector {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let numbers = Vec::<i32>::deserialize(deserializer)?;
        Self::try_from(&numbers[..])
            .map_err(|_| de::Error::invalid_length(numbers.len(), &"at most 16 numbers"))
    }
}
