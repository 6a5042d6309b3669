//! Tells whose each homework text is. It bears its own number and name, wherever it lies.

use std::ptr;

use itertools::Itertools;
use river_crossing::Language;

use super::{
    download::File,
    label::{Roster, is_date, key, words},
    roster::Person,
    students::{Owner, Sign},
};
use crate::quiz::hand_in::HandIn;

/// Gives each text to the owner of the same student's notebooks, or else to an owner of its own.
pub fn add<'a>(
    owners: &mut Vec<Owner<'a>>,
    files: &'a [File],
    people: &[Person],
    roster: &Roster,
    language: Language,
) {
    let mut senders = senders(files);
    senders.iter_mut().for_each(|it| it.find_on_list(people, roster, language));
    doubt_twins(&mut senders, language);
    for mut sender in senders {
        doubt_carriers(&mut sender, owners, language);
        // A website may name a student's files after an account that tells nothing else.
        let is_account = |it: &Owner| it.carries(&sender) && it.identity().is_none();
        let mut free =
            owners.iter_mut().filter(|it| it.texts.is_empty() && it.notebooks().next().is_some());
        match free.find(|it| it.identity() == sender.identity() || is_account(it)) {
            Some(owner) => {
                owner.number = owner.number.take().or(sender.number);
                owner.doubts.extend(sender.doubts);
                owner.texts = sender.texts;
            }
            None => owners.push(sender),
        }
    }
    // A file that is named for a student needs no row beside that of their text.
    let sent = owners
        .iter()
        .filter(|it| !it.texts.is_empty())
        .flat_map(|it| it.places.clone())
        .collect_vec();
    for owner in
        owners.iter_mut().filter(|it| it.texts.is_empty() && it.notebooks().next().is_none())
    {
        owner.places.retain(|place| !sent.contains(place));
    }
    owners.sort_by(|a, b| a.label.cmp(&b.label));
}

/// Notes the senders who have one number or one place on the class list.
fn doubt_twins(senders: &mut [Owner], language: Language) {
    for twins in senders.iter_mut().into_group_map_by(|it| it.identity()).into_values() {
        let who = twins.iter().map(|it| it.texts[0].1.who()).join(" / ");
        let doubt = (twins.len() > 1).then(|| {
            say!(
                language,
                "这几份作业文字可能是同一位学生的，也可能有人填错了学号：{who}。",
                "These homework texts may be one student's, or someone has mistyped a number: {who}."
            )
        });
        twins.into_iter().for_each(|it| it.doubts.extend(doubt.clone()));
    }
}

/// Notes a text that came in another student's file, or from more than one account.
fn doubt_carriers(sender: &mut Owner, owners: &mut [Owner], language: Language) {
    let others = owners.iter_mut().filter(|it| it.carries(sender) && it.is_other_than(sender));
    for other in others.collect_vec() {
        let (who, label) = (&sender.label, &other.label);
        let doubt = say!(
            language,
            "以 {label} 的名义交上来的，是 {who} 的作业文字。",
            "The homework text that was handed in as {label} is from {who}."
        );
        other.doubts.push(doubt.clone());
        sender.doubts.push(doubt);
    }
    let accounts = owners.iter().filter(|it| matches!(it.told_by, Sign::Account(_)));
    if let labels @ [_, _, ..] =
        &accounts.filter(|it| it.carries(sender)).map(|it| &it.label).collect_vec()[..]
    {
        let labels = labels.iter().join(" / ");
        sender.doubts.push(say!(
            language,
            "有几个账号都交了这位学生的作业文字：{labels}。",
            "This student's homework text was handed in from several accounts: {labels}."
        ));
    }
}

/// An owner for each number and name. A text that has lost its name goes with one that has not.
fn senders(files: &[File]) -> Vec<Owner<'_>> {
    let texts = files.iter().flat_map(|file| file.texts().iter().map(move |it| (file, it)));
    let texts = texts.filter(|(_, it)| !it.number.is_empty());
    let mut senders = Vec::<Owner>::new();
    for (file, text) in texts.sorted_by_key(|(_, it)| (it.answers.is_err(), !it.is_name_whole)) {
        let HandIn { number, name, is_name_whole, .. } = text;
        let is_own = |it: &&mut Owner| {
            key(&it.texts[0].1.number) == key(number)
                && (!is_name_whole || is_one_name(&it.name, name))
        };
        match senders.iter_mut().find(is_own) {
            Some(sender) => sender.texts.push((file, text)),
            None => senders.push(Owner {
                label: format!("{number}_{name}"),
                number: Some(number.clone()),
                name: name.clone(),
                texts: vec![(file, text)],
                ..Owner::default()
            }),
        }
    }
    senders
}

/// Whether two names have the same words, in any order and with any spaces.
fn is_one_name(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(words);
    a.concat() == b.concat() || a.iter().sorted().eq(b.iter().sorted())
}

impl Owner<'_> {
    /// Their places on the class list or, failing that, their number.
    fn identity(&self) -> Option<Result<Vec<usize>, String>> {
        let number = self.number.as_deref().filter(|it| !is_date(it) || !self.texts.is_empty());
        if self.places.is_empty() {
            number.map(key).map(Err)
        } else {
            Some(Ok(self.places.clone()))
        }
    }

    /// Whether the homework texts among their files are all the `sender`'s.
    fn carries(&self, sender: &Self) -> bool {
        let mut texts = self.files.iter().flat_map(|file| file.texts()).peekable();
        texts.peek().is_some() && texts.all(|it| sender.texts.iter().any(|own| ptr::eq(own.1, it)))
    }

    /// Whether their files are named for someone who is not the `sender`.
    fn is_other_than(&self, sender: &Self) -> bool {
        let length = |it: &Self| it.number.as_ref().map(String::len);
        let is_student = !self.places.is_empty() || length(self) == length(sender);
        is_student && self.identity().is_some_and(|it| Some(it) != sender.identity())
    }

    /// Gives a sender their place on the class list, and says what is amiss with their text.
    fn find_on_list(&mut self, people: &[Person], roster: &Roster, language: Language) {
        let text = self.texts[0].1;
        let fits = |person: &Person| is_one_name(&person.name, &text.name);
        let by_number = people.iter().position(|it| it.number == text.number);
        let by_number = by_number.or(roster.place_of(&text.number));
        let sure = by_number.filter(|&it| !text.is_name_whole || fits(&people[it]));
        // Where the two disagree, the number is the more easily mistyped.
        let place = sure.or(people.iter().positions(fits).exactly_one().ok()).or(by_number);
        let person = place.map(|it| &people[it]);
        let doubt = match (person, &text.answers) {
            (_, Err(flaw)) => Some(flaw.reason(language)),
            (Some(Person { number, name, .. }), _) => sure.is_none().then(|| {
                say!(
                    language,
                    "作业文字里写的是 {}，名单上却是 {number} {name}。",
                    "The homework text says {}, but the class list has {number} {name}.",
                    text.who()
                )
            }),
            _ if !people.is_empty() => Some(say!(
                language,
                "在名单上没有找到这位学生。",
                "This student was not found on the class list."
            )),
            _ => (!text.is_name_whole).then(|| {
                say!(
                    language,
                    "作业文字里的姓名被改动过，或者已经损坏。",
                    "The name in the homework text has been changed or damaged."
                )
            }),
        };
        self.doubts.extend(doubt);
        if text.answers.is_ok() && self.texts.iter().any(|(_, it)| it.answers.is_err()) {
            self.doubts.push(say!(
                language,
                "这位学生还有一份作业文字不完整或已损坏，那一份可能更新。",
                "Another of their homework texts is cut short or damaged, and may be the later one."
            ));
        }
        self.places.extend(place);
        if let Some(Person { number, name, .. }) = person {
            (self.label, self.number, self.name) =
                (format!("{number}_{name}"), Some(number.clone()), name.clone());
        }
    }
}
