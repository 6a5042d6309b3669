//! The two kinds of rule that make a place unsafe.

/// A rule over sets of groups, which are names in a [`Rule`] and indices in a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Law<T> {
    Outnumbered { few: Vec<T>, by: Vec<T> },
    Attack { attacker: Vec<T>, harms: Vec<T>, unless: Vec<T> },
}

impl<T> Law<T> {
    /// The same rule with each of its sets converted.
    pub fn try_map<U, E>(&self, convert: impl Fn(&[T]) -> Result<Vec<U>, E>) -> Result<Law<U>, E> {
        Ok(match self {
            Self::Outnumbered { few, by } => {
                Law::Outnumbered { few: convert(few)?, by: convert(by)? }
            }
            Self::Attack { attacker, harms, unless } => Law::Attack {
                attacker: convert(attacker)?,
                harms: convert(harms)?,
                unless: convert(unless)?,
            },
        })
    }

    /// Who is in danger when the rule is broken.
    pub fn victims(&self) -> &[T] {
        match self {
            Self::Outnumbered { few: victims, .. } | Self::Attack { harms: victims, .. } => victims,
        }
    }

    /// Who is the danger when the rule is broken.
    pub fn threats(&self) -> &[T] {
        match self {
            Self::Outnumbered { by: threats, .. } | Self::Attack { attacker: threats, .. } => {
                threats
            }
        }
    }
}

impl Law<usize> {
    /// Whether a place is unsafe that holds `present(group)` of each group.
    #[inline]
    pub fn is_broken(&self, present: impl Fn(usize) -> i32) -> bool {
        let count =
            |groups: &[usize]| groups.iter().map(|&group| i64::from(present(group))).sum::<i64>();
        match self {
            Self::Outnumbered { few, by } => (1..count(by)).contains(&count(few)),
            Self::Attack { attacker, harms, unless } => {
                count(attacker) > 0 && count(harms) > 0 && count(unless) == 0
            }
        }
    }
}

/// What makes a bank, or the boat, unsafe. Each argument is a list of groups' names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule(pub(crate) Law<String>);

impl Rule {
    /// A place is unsafe if some of `few` are there, and more of `by`.
    pub fn outnumbered(few: &[&str], by: &[&str]) -> Self {
        Self(Law::Outnumbered { few: owned(few), by: owned(by) })
    }

    /// A place is unsafe if any of `attacker` and any of `harms` are there, and none of `unless`.
    pub fn attack(attacker: &[&str], harms: &[&str], unless: &[&str]) -> Self {
        Self(Law::Attack { attacker: owned(attacker), harms: owned(harms), unless: owned(unless) })
    }
}

fn owned(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}
