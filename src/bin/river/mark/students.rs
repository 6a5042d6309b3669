//! Joins the bundles that bear one account, one place on the class list, one number or one name,
//! or says that it cannot.

use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::Itertools;
use river_crossing::Language;

use super::{
    bundles::{Bundle, CROWD},
    download::{Content, File},
    label::{CANVAS, Roster, is_chinese, is_date, words},
    roster::Person,
};
use crate::quiz::hand_in::HandIn;

/// All that one student has handed in.
#[derive(Default)]
pub struct Owner<'a> {
    /// What their row is called.
    pub label: String,
    pub number: Option<String>,
    pub name: String,
    /// Their place on the class list or, if that is in doubt, the places that may be theirs.
    pub places: Vec<usize>,
    pub files: Vec<&'a File>,
    /// Attempts that a later one has replaced.
    pub replaced: Vec<&'a File>,
    /// The homework's texts that bear their number.
    pub texts: Vec<(&'a File, &'a HandIn)>,
    pub told_by: Sign,
    /// Why the row may not be just one student's, or not all of theirs.
    pub doubts: Vec<String>,
}

/// What tells a student from the others.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Sign {
    Account(&'static str),
    Roster,
    Number,
    Name,
    #[default]
    Text,
}

/// A bundle, and what is known of whose it is.
struct Claim<'a> {
    bundle: Bundle<'a>,
    number: Option<String>,
    places: Vec<usize>,
    /// A name or a number that it bears besides that of its place on the class list.
    stranger: Option<String>,
}

struct Sorter<'a> {
    people: &'a [Person],
    roster: &'a Roster,
    /// How many labels have each word.
    uses: HashMap<String, usize>,
    language: Language,
}

/// The owners of `bundles`, in the order of their labels.
pub fn sort<'f>(
    bundles: Vec<Bundle<'f>>,
    people: &[Person],
    roster: &Roster,
    language: Language,
) -> Result<Vec<Owner<'f>>, String> {
    let labels = bundles.iter().map(|it| &it.label).unique_by(|it| &it.core);
    let uses = labels.flat_map(|label| label.words()).counts();
    let sorter = Sorter { people, roster, uses, language };
    let (shared, mut joined) = (sorter.shared_lengths(&bundles)?, BTreeMap::<_, Vec<_>>::new());
    for bundle in bundles {
        let claim = sorter.claim(bundle, &shared)?;
        joined.entry(claim.key()).or_default().push(claim);
    }
    let owners = joined.into_iter().map(|((sign, _), claims)| sorter.owner(sign, claims));
    let mut owners: Vec<_> = owners.try_collect()?;
    sorter.compare(&mut owners);
    owners.sort_by(|a, b| a.label.cmp(&b.label));
    Ok(owners)
}

impl Claim<'_> {
    /// What it has in common with the same student's other bundles.
    fn key(&self) -> (Sign, String) {
        let label = &self.bundle.label;
        match (&label.account, &self.places[..], &self.number) {
            (Some(account), ..) => (Sign::Account(account.site), account.key.clone()),
            (_, [place], _) => (Sign::Roster, format!("{place} {:?}", self.stranger)),
            (_, _, Some(number)) => (Sign::Number, number.to_uppercase()),
            _ if label.core.is_empty() => {
                (Sign::Name, pattern!(r" ?\(\d+\)").replace(&label.text, "").into())
            }
            _ => (Sign::Name, label.core.clone()),
        }
    }

    fn attempt(&self) -> Option<&String> {
        self.bundle.label.account.as_ref()?.attempt.as_ref()
    }
}

impl Sorter<'_> {
    fn alike(&self, a: &Bundle, b: &Bundle) -> String {
        say!(
            self.language,
            "看不出 {} 和 {} 是同一位学生的，还是两位学生的。",
            "cannot tell whether {} and {} are from one student or from two.",
            a.path().join("/"),
            b.path().join("/")
        )
    }

    /// The lengths of those numbers that mostly stand with several names, as a date or a class does.
    fn shared_lengths(&self, bundles: &[Bundle]) -> Result<HashSet<usize>, String> {
        let unknown = bundles.iter().filter(|it| {
            it.has_work()
                && it.label.account.is_none()
                && it.label.bearers(self.roster).concat().is_empty()
        });
        let borne = unknown.flat_map(|it| it.label.numbers().into_iter().map(move |n| (n, it)));
        let (mut all, mut shared, mut clashes) = (HashMap::new(), HashMap::new(), Vec::new());
        for (number, holders) in borne.into_group_map().into_iter().sorted_by(|a, b| a.0.cmp(&b.0))
        {
            *all.entry(number.len()).or_insert(0) += holders.len();
            let could_be_shared = is_date(&number)
                || holders.iter().unique_by(|it| &it.label.core).count() >= CROWD
                || !holders.iter().map(|it| it.label.numbers()).all_equal();
            // One student's files go on alike after the number, as "Jia v1" and "Jia final" do.
            let next = |it: &Bundle| words(it.label.core.split_once(&number)?.1).into_iter().next();
            let are_alike = |a: &Bundle, b: &Bundle| {
                let go_on_alike = next(a)
                    .zip(next(b))
                    .is_some_and(|(x, y)| x.starts_with(&y) || y.starts_with(&x));
                a.label.is_like(&b.label) || go_on_alike && !could_be_shared
            };
            let mut pairs = holders.iter().array_combinations();
            if let Some([a, b]) = pairs.find(|[a, b]| a.overlaps(b) && !are_alike(a, b)) {
                *shared.entry(number.len()).or_insert(0) +=
                    holders.len() * usize::from(could_be_shared);
                clashes.push((number.len(), self.alike(a, b)));
            }
        }
        shared.retain(|length, holders| 2 * *holders > all[length]);
        let clash = clashes.into_iter().find(|(length, _)| !shared.contains_key(length));
        clash.map_or(Ok(shared.into_keys().collect()), |(_, clash)| Err(clash))
    }

    fn claim<'f>(&self, bundle: Bundle<'f>, shared: &HashSet<usize>) -> Result<Claim<'f>, String> {
        let label = &bundle.label;
        let mut numbers = label.numbers();
        numbers.retain(|it| !shared.contains(&it.len()));
        if numbers.len() > 1 {
            numbers.retain(|it| !is_date(it));
        }
        let number = match &label.account {
            // Blackboard knows a student by their login, which may be their number.
            Some(it) if it.attempt.is_some() => {
                it.id.clone().filter(|it| it.contains(char::is_numeric))
            }
            _ => numbers.iter().exactly_one().ok().cloned(),
        };

        let [by_number, by_name] = label.bearers(self.roster);
        let both = by_number.iter().copied().filter(|it| by_name.contains(it)).collect_vec();
        let (places, stranger) = match (&by_number[..], &by_name[..]) {
            _ if !both.is_empty() => (both, None),
            (&[number, ..], &[name, ..]) if bundle.has_work() => {
                let [number, name] = [number, name].map(|it| &self.people[it].name);
                return Err(say!(
                    self.language,
                    "{} 的名字里，学号是{number}的，姓名却是{name}。",
                    "{} has the student number of {number}, but the name of {name}.",
                    bundle.path().join("/")
                ));
            }
            (&[place], _) if label.account.is_none() => {
                let stranger = self.own_words(&label.core, place).next();
                (by_number, stranger)
            }
            ([], &[place]) => {
                let other =
                    numbers.into_iter().find(|it| it.len() == self.people[place].number.len());
                (by_name, other)
            }
            _ => ([by_number, by_name].concat(), None),
        };
        Ok(Claim { bundle, number, places, stranger })
    }

    /// The words of a label that may be a name, but are not that of the student at `place`.
    fn own_words(&self, label: &str, place: usize) -> impl Iterator<Item = String> {
        let name = words(&self.people[place].name).concat();
        words(label).into_iter().filter(move |word| {
            let is_like =
                word.starts_with(char::is_alphabetic) && is_chinese(word) == is_chinese(&name);
            is_like && word.len() > 3 && self.uses[word] == 1 && !name.contains(word)
        })
    }

    /// The owner of the bundles that have one key.
    fn owner<'f>(&self, told_by: Sign, mut claims: Vec<Claim<'f>>) -> Result<Owner<'f>, String> {
        claims.sort_by_key(|claim| !claim.bundle.has_work());
        let last = claims.iter().filter(|it| it.bundle.has_work()).filter_map(Claim::attempt).max();
        let (kept, replaced): (Vec<_>, Vec<_>) = claims.iter().partition(|it| it.attempt() >= last);
        let works = kept.iter().map(|it| &it.bundle).filter(|it| it.has_work()).collect_vec();
        // A bare name that comes twice may be two students', as "homework (1)" is.
        let folder = |it: &Bundle| it.path().iter().rev().skip(1).join("/").replace(".zip", "");
        let is_crowded =
            works.iter().flat_map(|it| it.exercises()).counts().into_values().max() >= Some(CROWD);
        let are_two = |[a, b]: &[&&Bundle; 2]| match told_by {
            Sign::Name => a.label.is_second || b.label.is_second || folder(a) != folder(b),
            _ => told_by == Sign::Account(CANVAS) && is_crowded,
        };
        if let Some([a, b]) =
            works.iter().array_combinations().filter(are_two).find(|[a, b]| a.overlaps(b))
        {
            return Err(self.alike(a, b));
        }

        let Claim { bundle: Bundle { label, .. }, number, places, .. } = kept[0];
        let mixed = works.iter().filter(|it| it.is_mixed).map(|it| {
            say!(
                self.language,
                "{} 里有几个不同名的笔记本做了同一道练习，请确认它们是同一位学生的。",
                "{} holds differently named notebooks with the same exercise. Make sure that they are one student's.",
                it.path().join("/")
            )
        });
        let mut pairs = works.iter().array_combinations().filter(|_| told_by == Sign::Number);
        let unlike = pairs.find(|[a, b]| a.overlaps(b) && !a.label.is_like(&b.label)).map(|pair| {
            let [a, b] = pair.map(|it| it.path().join("/"));
            say!(
                self.language,
                "{a} 和 {b} 学号相同，算作了一位学生。",
                "{a} and {b} have the same student number, so they were counted as one student's work."
            )
        });
        let strange = kept.iter().filter(|it| it.bundle.has_work()).filter_map(|claim| {
            let Claim { bundle: bundle @ Bundle { label, .. }, places, .. } = claim;
            let by_name = || {
                self.own_words(&label.core, *places.first()?)
                    .next()
                    .filter(|_| claim.number.is_none())
            };
            let word =
                claim.stranger.clone().or_else(by_name).filter(|_| told_by == Sign::Roster)?;
            Some(say!(
                self.language,
                "{} 的名字里还有“{word}”，请确认它是这位学生的。",
                "{} also has \"{word}\" in its name. Make sure that it is this student's.",
                bundle.path().join("/")
            ))
        });
        let files = |claims: &[&Claim<'f>]| {
            claims.iter().flat_map(|it| &it.bundle.files).map(|it| it.0).collect_vec()
        };
        let is_single = claims
            .iter()
            .filter(|it| it.bundle.has_work())
            .map(|it| &it.bundle.label.text)
            .all_equal();
        let name = files(&kept).into_iter().find_map(receipt).filter(|name| !name.is_empty());
        Ok(Owner {
            label: if is_single || label.core.is_empty() { &label.text } else { &label.core }
                .clone(),
            name: name.unwrap_or_else(|| label.without(number.as_deref().unwrap_or_default())),
            number: number.clone(),
            places: places.clone(),
            files: files(&kept),
            replaced: files(&replaced),
            texts: Vec::new(),
            told_by,
            doubts: mixed.chain(unlike).chain(strange).collect(),
        })
    }

    /// Gives each owner the number and name on the class list, if the place is theirs alone, and
    /// notes the rows that may be one student's.
    fn compare(&self, owners: &mut [Owner]) {
        let (language, most) = (self.language, (2 * owners.len() / 3).min(CROWD - 1));
        let claims =
            owners.iter().filter_map(|it| it.places.iter().copied().exactly_one().ok()).counts();
        // The first words that are in few labels, as far as a name goes.
        let who = |owner: &Owner| {
            let words =
                words(&owner.name).into_iter().filter(|it| self.uses.get(it) <= Some(&most));
            let mut words = words.filter(|it| it.starts_with(char::is_alphabetic));
            let first = words.next()?;
            let second = words.next().filter(|_| !is_chinese(&first));
            Some((first, second))
        };
        let is_loose =
            |it: &Owner| it.told_by == Sign::Name || it.number.as_deref().is_some_and(is_date);
        let rows = owners.iter().filter(|it| it.notebooks().next().is_some());
        let rows = rows
            .filter_map(|it| Some((who(it)?, (it.label.clone(), is_loose(it)))))
            .into_group_map();
        for owner in owners {
            let mut twins = who(owner).and_then(|it| rows.get(&it)).into_iter().flatten();
            let twin =
                twins.find(|(label, loose)| *label != owner.label && (*loose || is_loose(owner)));
            let people = owner.places.iter().map(|&it| &self.people[it]);
            let doubt = match (&owner.places[..], twin) {
                (&[place], _) if claims[&place] == 1 => {
                    let Person { number, name, .. } = self.people[place].clone();
                    (owner.label, owner.number, owner.name) =
                        (format!("{number}_{name}"), Some(number), name);
                    continue;
                }
                ([_, ..], _) => say!(
                    language,
                    "不能确定是名单上的哪一位，可能是 {}。",
                    "It is not certain who this is on the class list. It may be {}.",
                    people.map(|it| format!("{} {}", it.number, it.name)).format(" / ")
                ),
                _ if !self.people.is_empty() => {
                    say!(
                        language,
                        "在名单上没有找到这位学生。",
                        "This student was not found on the class list."
                    )
                }
                (_, Some((twin, _))) => say!(
                    language,
                    "{twin} 那一行和这一行可能是同一位学生。",
                    "This row and the row {twin} may be the same student."
                ),
                _ => continue,
            };
            owner.doubts.push(doubt);
        }
    }
}

/// The student's name, if the file is Blackboard's receipt for an attempt.
pub fn receipt(file: &File) -> Option<String> {
    let Content::Text(line) = &file.content else { return None };
    pattern!(r"_\d{4}(-\d\d){5}\.txt$").is_match(file.path.last()?).then_some(())?;
    let name = pattern!(r"^[^:：]*(?::|：)\s*(.*?)\s*\(.*\)\s*$").captures(line);
    Some(name.map(|found| found[1].to_owned()).unwrap_or_default())
}
