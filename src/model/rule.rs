//! The rules that make a place unsafe.

/// How a rule's threats endanger its victims.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Harm {
    /// By being more.
    Outnumbering,
    /// By being there at all.
    Attack,
}

/// Where a rule holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Boat,
    Banks,
    /// On the banks and, unless the puzzle exempts it, in the boat.
    Everywhere,
}

/// A rule over sets of groups, which are names in a [`Rule`] and indices in a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Law<T> {
    pub harm: Harm,
    pub victims: Vec<T>,
    pub threats: Vec<T>,
    /// The place is safe while any of these is there.
    pub guards: Vec<T>,
    pub scope: Scope,
}

impl<T> Law<T> {
    /// The same rule with each of its sets converted.
    pub fn try_map<U, E>(&self, convert: impl Fn(&[T]) -> Result<Vec<U>, E>) -> Result<Law<U>, E> {
        Ok(Law {
            harm: self.harm,
            victims: convert(&self.victims)?,
            threats: convert(&self.threats)?,
            guards: convert(&self.guards)?,
            scope: self.scope,
        })
    }
}

impl Law<usize> {
    /// Whether a place in its scope is unsafe that holds `present(group)` of each group.
    #[inline]
    pub fn is_broken(&self, present: impl Fn(usize) -> i32) -> bool {
        let count =
            |groups: &[usize]| groups.iter().map(|&group| i64::from(present(group))).sum::<i64>();
        let victims = count(&self.victims);
        let harmless = match self.harm {
            Harm::Outnumbering => victims,
            Harm::Attack => 0,
        };
        victims > 0 && count(&self.threats) > harmless && count(&self.guards) == 0
    }
}

/// What makes a bank, or the boat, unsafe. Each argument is a list of groups' names.
///
/// ```
/// use river_crossing::Rule;
///
/// let rule = Rule::outnumbered(&["human"], &["ghost"]).unless(&["priest"]).only_on_banks();
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule(pub(crate) Law<String>);

impl Rule {
    fn new(harm: Harm, victims: &[&str], threats: &[&str]) -> Self {
        let (victims, threats) = (owned(victims), owned(threats));
        Self(Law { harm, victims, threats, guards: Vec::new(), scope: Scope::Everywhere })
    }

    /// A place is unsafe if some of `few` are there, and more of `by`.
    pub fn outnumbered(few: &[&str], by: &[&str]) -> Self {
        Self::new(Harm::Outnumbering, few, by)
    }

    /// A place is unsafe if any of `attacker` and any of `harms` are there, and none of `unless`.
    pub fn attack(attacker: &[&str], harms: &[&str], unless: &[&str]) -> Self {
        Self::new(Harm::Attack, harms, attacker).unless(unless)
    }

    /// The same rule, which a place also keeps while any of `guards` is there.
    #[must_use]
    pub fn unless(mut self, guards: &[&str]) -> Self {
        self.0.guards.extend(owned(guards));
        self
    }

    /// The same rule for the boat alone, even in a puzzle whose other rules do not hold there.
    #[must_use]
    pub fn only_in_boat(self) -> Self {
        Self(Law { scope: Scope::Boat, ..self.0 })
    }

    /// The same rule for the two banks alone.
    #[must_use]
    pub fn only_on_banks(self) -> Self {
        Self(Law { scope: Scope::Banks, ..self.0 })
    }
}

fn owned(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}
