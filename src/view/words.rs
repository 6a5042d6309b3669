//! The sentences that explain a crossing, a try and an outcome, in both languages.

use itertools::Itertools;

use super::grammar::{closed_up, measure, padded, plural, tallied};
use crate::Language;
use crate::model::{Bank, Harm, Law, Place, Puzzle, Refusal, Scope, State, Vector};
use crate::search::{Event, Kind, Limit, Outcome, Reason, Step, Tally};

/// Words things with one puzzle's labels, in its language.
#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    puzzle: &'a Puzzle,
    language: Language,
}

impl Puzzle {
    pub(crate) fn words(&self) -> Words<'_> {
        Words { puzzle: self, language: self.language() }
    }
}

/// A number with its noun, such as "1 try" or "38 tries". Chinese has one form.
pub(crate) fn counted(language: Language, n: impl ToString, [zh, one, many]: [&str; 3]) -> String {
    let n = n.to_string();
    format!("{n} {}", language.pick(zh, if n == "1" { one } else { many }))
}

pub(crate) const CROSSINGS: [&str; 3] = ["次渡河", "crossing", "crossings"];
pub(crate) const TRIES: [&str; 3] = ["次尝试", "try", "tries"];
pub(crate) const BACKTRACKS: [&str; 3] = ["次回退", "backtrack", "backtracks"];
pub(crate) const SOLUTIONS: [&str; 3] = ["个解", "solution", "solutions"];
pub(crate) const STATES: [&str; 3] = ["个状态", "state", "states"];
pub(crate) const MISTAKES: [&str; 3] = ["处错误", "mistake", "mistakes"];
pub(crate) const NODES: [&str; 3] = ["个结点", "node", "nodes"];

/// The name of a kind of event, in lower case: "accept" or "out of bounds".
pub fn kind_name(kind: Kind, language: Language) -> &'static str {
    match kind {
        Kind::Accept => language.pick("接受", "accept"),
        Kind::OutOfBounds => language.pick("越界", "out of bounds"),
        Kind::Unsafe => language.pick("不安全", "unsafe"),
        Kind::Repeat => language.pick("重复", "repeat"),
        Kind::Solution => language.pick("找到解", "solution"),
        Kind::Backtrack => language.pick("回退", "backtrack"),
    }
}

/// "start" and "goal".
pub(crate) fn end_names(language: Language) -> [&'static str; 2] {
    language.pick(["起点", "终点"], ["start", "goal"])
}

/// A symbol with its index, such as S₁₂.
pub(crate) fn indexed(symbol: char, index: usize) -> String {
    let lower = |digit: u8| char::from_u32(u32::from('₀') + u32::from(digit - b'0'));
    std::iter::once(symbol).chain(index.to_string().bytes().filter_map(lower)).collect()
}

/// The transfer formula with its numbers filled in: "(2,2) + (0,1) = (2,3)".
pub(crate) fn formula(from: State, decision: Vector, to: State) -> String {
    let sign = if from.boat.sign() < 0 { '−' } else { '+' };
    format!("{} {sign} {decision} = {}", from.east, to.east)
}

impl<'a> Words<'a> {
    /// "east bank", "boat" or "west bank".
    pub fn place(self, place: impl Into<Place>) -> &'static str {
        match place.into() {
            Place::East => self.language.pick("东岸", "east bank"),
            Place::River => self.language.pick("船上", "boat"),
            Place::West => self.language.pick("西岸", "west bank"),
        }
    }

    /// "boat east" or "boat west".
    pub fn boat(self, bank: Bank) -> &'static str {
        match bank {
            Bank::East => self.language.pick("船在东岸", "boat east"),
            Bank::West => self.language.pick("船在西岸", "boat west"),
        }
    }

    /// "(2,2), boat west".
    pub fn state(self, state: State) -> String {
        say!(self.language, "{}，{}", "{}, {}", state.east, self.boat(state.boat))
    }

    /// Who is on each bank, and where the boat is.
    pub fn banks(self, state: State) -> String {
        let (east, west) =
            (self.party(state.east), self.party(self.puzzle.everyone() - state.east));
        let boat = capital(self.boat(state.boat));
        say!(
            self.language,
            "东岸：{east}。西岸：{west}。{boat}。",
            "East bank: {east}. West bank: {west}. {boat}."
        )
    }

    pub fn label(self, group: usize) -> &'a str {
        self.puzzle.groups()[group].label(self.language)
    }

    /// Whether the groups are the course's, so that its symbols (R,G) and (U,V) apply.
    pub fn has_course_symbols(self) -> bool {
        self.puzzle.groups().iter().map(|group| group.label(Language::En)).eq(["human", "ghost"])
    }

    /// What a vector counts: "(R,G)" or "(U,V)" for the course, else the labels.
    pub fn coordinates(self, course_symbols: &str) -> String {
        if self.has_course_symbols() {
            return course_symbols.to_owned();
        }
        format!("({})", (0..self.puzzle.groups().len()).map(|g| self.label(g)).join(", "))
    }

    /// What the numbers of a vector count, where the course's symbols do not say it.
    pub fn legend(self) -> Option<String> {
        let labels = (!self.has_course_symbols()).then(|| self.coordinates(""))?;
        Some(say!(self.language, "向量依次是 {labels} 的数量。", "Vectors count {labels}."))
    }

    /// "3 ghosts", or just "father" if there is only the one.
    fn members(self, group: usize, n: i32) -> String {
        let label = self.label(group);
        let is_the_courses = ["人", "鬼", "human", "ghost"].contains(&label);
        if n == 1 && self.puzzle.everyone()[group] == 1 && !is_the_courses {
            label.to_owned()
        } else {
            tallied(label, n, self.language)
        }
    }

    /// Names or counts, ready to stand inside a sentence that is then [`finished`](Self::finished).
    pub fn set_off(self, names: &str) -> String {
        self.language.pick(padded(names), names.to_owned())
    }

    pub fn finished(self, sentence: String) -> String {
        self.language.pick(closed_up(&sentence), sentence)
    }

    /// "a, b and c".
    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        self.joined(items, self.language.pick("和", " and "))
    }

    fn joined(self, items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
        let mut items = items.into_iter().collect_vec();
        let last = items.pop().unwrap_or_default();
        match self.language {
            _ if items.is_empty() => last,
            Language::Zh => {
                closed_up(&[padded(&items.join("、")), padded(&last)].join(conjunction))
            }
            Language::En => format!("{}{conjunction}{last}", items.join(", ")),
        }
    }

    /// Everyone that a vector counts: "1 human and 1 ghost", or "nobody".
    pub fn party(self, counts: Vector) -> String {
        match self.some_of(&(0..self.puzzle.groups().len()).collect_vec(), counts) {
            nobody if nobody.is_empty() => self.language.pick("空", "nobody").to_owned(),
            party => party,
        }
    }

    fn some_of(self, groups: &[usize], counts: Vector) -> String {
        let counted = groups.iter().filter_map(|&group| Some((group, *counts.get(group)?)));
        self.list(counted.filter(|&(_, n)| n != 0).map(|(group, n)| self.members(group, n)))
    }

    /// "a, b or c", by their labels.
    fn any_of(self, groups: &[usize]) -> String {
        let labels = groups.iter().map(|&group| self.label(group).to_owned());
        self.set_off(&self.joined(labels, self.language.pick("或", " or ")))
    }

    /// What limits the boat's load besides its seats, and then each rule, as sentences.
    pub fn rules(self) -> impl Iterator<Item = String> {
        self.weights().into_iter().chain(self.puzzle.laws().iter().map(move |law| self.rule(law)))
    }

    pub fn weights(self) -> Option<String> {
        let (most, groups) = (self.puzzle.max_weight()?, self.puzzle.groups());
        let each = groups.iter().map(|group| {
            let (label, weight) = (self.set_off(group.label(self.language)), group.weight());
            say!(self.language, "{label}重 {weight}", "{label} {weight}")
        });
        Some(self.finished(say!(
            self.language,
            "船的载重是 {most}：{}。",
            "The boat carries a weight of at most {most}. One of each weighs: {}.",
            each.format(self.language.pick("，", ", "))
        )))
    }

    fn rule(self, law: &Law<usize>) -> String {
        let language = self.language;
        let place = match self.puzzle.scope(law) {
            Scope::Boat => language.pick("在船上，", "in the boat, "),
            Scope::Banks => language.pick("在岸上，", "on the banks, "),
            Scope::Everywhere => "",
        };
        let ban = match law.harm {
            Harm::Outnumbering => self.outnumbering(law, place.is_empty()),
            Harm::Attack => say!(
                language,
                "{}不能和{}在一处",
                "never leave {} with {}",
                self.any_of(&law.threats),
                self.any_of(&law.victims)
            ),
        };
        let guard = (!law.guards.is_empty()).then(|| {
            say!(language, "，除非{}也在", ", unless {} is there too", self.any_of(&law.guards))
        });
        let sentence = format!("{place}{ban}{}", guard.unwrap_or_default());
        self.finished(language.pick(format!("{sentence}。"), format!("{}.", capital(&sentence))))
    }

    /// "wherever there are humans, ghosts must not outnumber them".
    fn outnumbering(self, law: &Law<usize>, is_everywhere: bool) -> String {
        let sum =
            |groups: &[usize]| self.set_off(&groups.iter().map(|&g| self.label(g)).join(" + "));
        let all = |groups: &[usize]| {
            let is_one = |group| self.puzzle.everyone()[group] == 1 && !self.has_course_symbols();
            let noun = |&group: &usize| {
                if is_one(group) {
                    Some(self.label(group).into())
                } else {
                    plural(self.label(group))
                }
            };
            let nouns: Vec<_> = groups.iter().map(noun).collect::<Option<_>>()?;
            (groups.len() > 1 || !is_one(groups[0])).then(|| self.list(nouns))
        };
        let (few, by) = (sum(&law.victims), sum(&law.threats));
        match (self.language, all(&law.victims).zip(all(&law.threats))) {
            (Language::Zh, _) if is_everywhere => format!("有{few}的地方，{by}不能比{few}多"),
            (Language::Zh, _) => format!("只要有{few}，{by}就不能比{few}多"),
            (_, Some((few, by))) => {
                format!("wherever there are {few}, {by} must not outnumber them")
            }
            (_, None) => {
                format!("wherever there is any {few}, the count of {by} must not be higher")
            }
        }
    }

    /// What became of an event, in lower case: "accepted" or "out of bounds".
    pub fn kind(self, kind: Kind) -> &'static str {
        match (kind, self.language) {
            (Kind::Accept, Language::En) => "accepted",
            _ => kind_name(kind, self.language),
        }
    }

    /// The name of the test that failed, in lower case.
    pub fn test(self, refusal: Refusal) -> &'static str {
        match refusal {
            Refusal::Malformed(_) => self.language.pick("向量不合法", "malformed"),
            Refusal::Overloaded { .. } | Refusal::Overweight { .. } | Refusal::NoRower => {
                self.language.pick("不在 D 中", "not in D")
            }
            _ => self.kind(Kind::of(&Err(refusal))),
        }
    }

    /// Why a crossing is refused, as a clause: "on the east bank 3 ghosts outnumber 2 humans".
    pub fn cause(self, refusal: Refusal) -> String {
        let Self { puzzle, language } = self;
        match refusal {
            Refusal::Malformed(vector) => say!(
                language,
                "{vector} 与这道题不符：应有 {} 个数，每个都不小于 0，也不超过 {} 中对应的数",
                "{vector} does not fit this puzzle, which takes {} numbers, from zero up to {}",
                puzzle.groups().len(),
                puzzle.everyone()
            ),
            Refusal::Overloaded { aboard } => say!(
                language,
                "船上有 {aboard} 位，而船只能坐 {} 位",
                "{aboard} are aboard, and the boat holds only {}",
                puzzle.seats()
            ),
            Refusal::Overweight { weight } => say!(
                language,
                "船上一共重 {weight}，而船的载重只有 {}",
                "those aboard weigh {weight}, and the boat carries only {}",
                puzzle.max_weight().unwrap_or_default()
            ),
            Refusal::NoRower => say!(language, "船上没有谁来划船", "there is nobody aboard to row"),
            Refusal::OutOfBounds { bank, group, count } => self.shortage(bank, group, count),
            Refusal::Unsafe { place, rule, present } => {
                self.danger(place, &puzzle.laws()[rule], present)
            }
            Refusal::Repeat { k } => say!(
                language,
                "这个状态已经在路径上，就是 {}，船也在同一岸",
                "the path already holds this state as {}, with the boat on the same bank",
                indexed('S', k)
            ),
        }
    }

    /// Why `bank` cannot be left with `count` of a group, which is fewer than none.
    fn shortage(self, bank: Bank, group: usize, count: i32) -> String {
        let (language, bank, label) = (self.language, self.place(bank), self.label(group));
        let (name, lacking) = (self.set_off(label), count.saturating_neg());
        self.finished(if self.has_course_symbols() {
            // The course's tests are about the numbers, so the negative one is named.
            let left = self.set_off(&self.members(group, count));
            say!(language, "{bank}会剩下{left}", "the {bank} would be left with {left}")
        } else if lacking == 1 && self.puzzle.everyone()[group] == 1 {
            say!(language, "{name}不在{bank}", "{name} is not on the {bank}")
        } else if language == Language::Zh {
            format!("{bank}的{name}不够，还差 {lacking} {}", measure(label))
        } else {
            format!("the {bank} lacks {}", tallied(label, lacking, language))
        })
    }

    fn danger(self, place: Place, law: &Law<usize>, present: Vector) -> String {
        let language = self.language;
        let at = match (language, place) {
            (Language::Zh, _) => self.place(place).to_owned(),
            (Language::En, Place::River) => "in the boat".to_owned(),
            (Language::En, _) => format!("on the {}", self.place(place)),
        };
        let [threats, victims] =
            [&law.threats, &law.victims].map(|groups| self.set_off(&self.some_of(groups, present)));
        let harm = match law.harm {
            Harm::Outnumbering => {
                say!(
                    language,
                    "{at}有{threats}，却只有{victims}",
                    "{at} {threats} outnumber {victims}"
                )
            }
            Harm::Attack => {
                say!(
                    language,
                    "{at}的{threats}会伤害{victims}",
                    "{at} {threats} would harm {victims}"
                )
            }
        };
        let guards = self.set_off(&self.list(law.guards.iter().map(|&g| self.label(g).to_owned())));
        self.finished(if law.guards.is_empty() {
            harm
        } else {
            say!(language, "{guards}不在，{harm}", "{harm}, with {guards} away")
        })
    }

    /// "Unsafe: on the east bank 3 ghosts outnumber 2 humans."
    pub fn refusal(self, refusal: Refusal) -> String {
        say!(self.language, "{}：{}。", "{}: {}.", capital(self.test(refusal)), self.cause(refusal))
    }

    /// The first half of a step's sentence, which gives nothing away about a try.
    pub fn question(self, step: &Step) -> String {
        let Event { kind, k, decision, from, to } = step.event;
        match kind {
            Kind::Solution => say!(self.language, "到达终点。", "Goal reached."),
            Kind::Backtrack if to == self.puzzle.goal() => {
                say!(self.language, "还有别的解吗？", "Is there another solution?")
            }
            Kind::Backtrack => say!(
                self.language,
                "在 {}（{}）已没有决策可试。",
                "Nothing is left to try at {} ({}).",
                format!("{} = {}", indexed('S', k + 1), to.east),
                self.boat(to.boat)
            ),
            _ => say!(
                self.language,
                "第 {} 次尝试，k = {k}：{}。",
                "Try {}, k = {k}: {}.",
                step.tally.tries(),
                formula(from, decision, to)
            ),
        }
    }

    /// The second half of a step's sentence: what the search made of it.
    pub fn verdict(self, step: &Step) -> String {
        let Event { kind, k, decision, from, to } = step.event;
        match (kind, step.refusal) {
            (Kind::Accept, _) => self.accepted(decision, to),
            (Kind::Solution, _) => say!(
                self.language,
                "这是第 {} 个解，共 {}。",
                "That is solution {}, in {}.",
                step.tally.of(Kind::Solution),
                counted(self.language, k + 1 - self.puzzle.start().first_k(), CROSSINGS)
            ),
            (Kind::Backtrack, _) => say!(
                self.language,
                "回退：撤回 {decision}，回到 {} = {}。",
                "Backtrack: undo {decision} and return to {} = {}.",
                indexed('S', k),
                from.east
            ),
            (_, Some(refusal)) if Kind::of(&Err(refusal)) == kind => self.refusal(refusal),
            // A student's search may refuse for a reason that the rules do not bear out.
            _ => say!(self.language, "被判为{}。", "Refused as: {}.", self.kind(kind)),
        }
    }

    /// What the rules make of a decision: that it is accepted, or why it is refused.
    pub fn judgement(self, decision: Vector, verdict: Result<State, Refusal>) -> String {
        match verdict {
            Ok(to) => self.accepted(decision, to),
            Err(refusal) => self.refusal(refusal),
        }
    }

    /// "Accepted: the boat takes 1 human and 1 ghost to the west bank."
    fn accepted(self, decision: Vector, to: State) -> String {
        let (party, bank) = (self.set_off(&self.party(decision)), self.place(to.boat));
        self.finished(say!(
            self.language,
            "接受：{party}渡到{bank}。",
            "Accepted: the boat takes {party} to the {bank}."
        ))
    }

    /// A whole step: its question, then its verdict.
    pub fn step(self, step: &Step) -> String {
        self.then(&self.question(step), &self.verdict(step))
    }

    /// One sentence after another.
    pub fn then(self, first: &str, second: &str) -> String {
        say!(self.language, "{first}{second}", "{first} {second}")
    }

    /// "38 tries (12 accepted, 11 out of bounds, 8 unsafe, 7 repeat), 1 backtrack."
    pub fn tally(self, tally: Tally) -> String {
        let part =
            |kind| say!(self.language, "{1} {0}", "{0} {1}", tally.of(kind), self.kind(kind));
        say!(
            self.language,
            "{}（{}），{}。",
            "{} ({}), {}.",
            counted(self.language, tally.tries(), TRIES),
            Kind::TRIES.map(part).join(self.language.pick("，", ", ")),
            counted(self.language, tally.backtracks(), BACKTRACKS)
        )
    }

    /// How a search ended, which had found `found` solutions by then.
    pub fn outcome(self, outcome: Outcome, found: u64) -> String {
        let Self { puzzle, language } = self;
        let solutions = counted(language, found, SOLUTIONS);
        match outcome {
            Outcome::Solved => {
                say!(language, "有解：找到 {solutions}。", "Solved: {solutions} found.")
            }
            Outcome::Impossible(Reason::Exhausted) => say!(
                language,
                "无解：从起点出发的每条合法路径都到不了终点。",
                "No solution: no legal path from the start reaches the goal."
            ),
            Outcome::Impossible(Reason::NoneFound) | Outcome::Limit(Limit::Stopped(_))
                if found == 0 =>
            {
                say!(
                    language,
                    "搜索没有走完就停下了。它没有找到解，但这不能证明无解。",
                    "The search stopped before its end. It found no solution, which does not prove \
                     that there is none."
                )
            }
            Outcome::Impossible(Reason::NoneFound) | Outcome::Limit(Limit::Stopped(_)) => say!(
                language,
                "搜索没有走完就停下了，停下之前找到 {solutions}。",
                "The search stopped before its end, with {solutions} found."
            ),
            Outcome::Impossible(Reason::UnsafeStart) => {
                let danger = puzzle.check_safety(&puzzle.start().east).err();
                let cause = danger.map(|danger| self.cause(danger)).unwrap_or_default();
                say!(
                    language,
                    "无解：起点就不安全，{cause}。",
                    "No solution: the start is already unsafe, since {cause}."
                )
            }
            Outcome::Limit(limit) if found == 0 => say!(
                language,
                "已达上限（{}），尚不能断定是否有解。",
                "Limit reached ({}). The search is partial: there may or may not be a solution.",
                self.limit(limit)
            ),
            Outcome::Limit(limit) => say!(
                language,
                "已达上限（{}），结果不完整：目前找到 {solutions}，可能还有更多。",
                "Limit reached ({}). The result is partial: {solutions} so far, and there may be more.",
                self.limit(limit)
            ),
        }
    }

    /// "38 tries".
    pub fn limit(self, limit: Limit) -> String {
        match limit {
            Limit::Tries(n) => counted(self.language, n, TRIES),
            Limit::Depth(n) => say!(self.language, "路径深度 {n}", "a path {n} crossings deep"),
            Limit::Events(n) | Limit::Stopped(n) => {
                say!(self.language, "搜索记录 {n} 条", "a trace of {n} events")
            }
            Limit::Crossings(n) => {
                say!(
                    self.language,
                    "保存的解合计 {n} 次渡河",
                    "{n} crossings in the solutions kept"
                )
            }
        }
    }
}

fn capital(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
