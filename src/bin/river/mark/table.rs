//! Makes each student's row from the marks of their notebooks, and accounts for all else.

use std::collections::BTreeMap;

use itertools::Itertools;
use river_crossing::Language;

use super::{
    download::File,
    homework::Homework,
    results::{Class, Exercise, Grade, Mark, Skipped, Student},
    roster::Person,
    students::{Owner, Sign, receipt},
};

/// What a lessons' folder holds beside `notebooks`.
const KIT: [&str; 7] =
    ["src", "target", "puzzles", "Cargo.toml", "Cargo.lock", "LICENSE", "evcxr.toml"];

impl Owner<'_> {
    /// The notebooks that count. A checkpoint is an older copy, and does only if its notebook is missing.
    pub fn notebooks(&self) -> impl Iterator<Item = &File> {
        let all = self.files.iter().copied().filter(|file| file.work().is_some());
        let paths = all.clone().map(File::shown).collect_vec();
        all.filter(move |file| {
            file.shown()
                .strip_suffix("-checkpoint.ipynb")
                .is_none_or(|it| !paths.contains(&format!("{it}.ipynb")))
        })
    }

    /// All else of theirs that may be work.
    pub fn skipped(&self, language: Language) -> Vec<Skipped> {
        let roots =
            self.notebooks().filter_map(|file| file.path.split(|it| it == "notebooks").next());
        let roots = roots.collect_vec();
        let is_kits = |file: &File| {
            let mut below = roots.iter().filter_map(|root| file.path.strip_prefix(*root)?.first());
            below.any(|name| KIT.contains(&&**name))
        };
        let others = self.files.iter().filter_map(|file| Some((file, file.flaw(language)?)));
        let replaced = say!(language, "这位学生后来又交了一次", "the student made a later attempt");
        let files = others.chain(self.replaced.iter().map(|file| (file, replaced.clone())));
        let files = files.filter(|(file, _)| receipt(file).is_none() && !is_kits(file));
        files.map(|(file, reason)| Skipped { file: file.shown(), reason }).collect()
    }
}

/// The table of a class. `marks` gives those of a notebook, each with its place among `exercises`.
pub fn table<'a>(
    owners: &[Owner],
    marks: impl Fn(&File) -> &'a [(usize, Mark)],
    mut exercises: Vec<Exercise>,
    homework: &Homework,
    people: &[Person],
    language: Language,
) -> Class {
    let has_work = |it: &Owner| it.notebooks().next().is_some() || !it.texts.is_empty();
    let marked = owners.iter().filter(|it| has_work(it)).collect_vec();
    let student = |owner: &Owner| {
        let own = owner
            .notebooks()
            .flat_map(|file| marks(file).iter().map(move |(n, mark)| (*n, (file, mark))));
        let own = own.into_group_map().into_iter();
        let own = own.map(|(n, all)| (exercises[n].name.clone(), best(&all, language)));
        let marks: BTreeMap<_, _> = own.chain(homework.marks_of(owner)).collect();
        let is_empty = (marks.is_empty() && owner.texts.is_empty()).then(|| {
            say!(
                language,
                "交来的文件里没有可以批改的练习。",
                "What was handed in has no exercise that could be marked."
            )
        });
        let review =
            Some(owner.doubts.iter().chain(&is_empty).join(" ")).filter(|it| !it.is_empty());
        let Owner { label, number, name, .. } = owner;
        Student {
            name: label.clone(),
            number: number.clone(),
            own_name: name.clone(),
            exercises: marks,
            review,
        }
    };
    let rows = owners.iter().filter(|it| !it.places.is_empty() || has_work(it));
    let mut students = rows.map(student).collect_vec();
    exercises.extend(homework.columns());
    // Two accounts may bear one name.
    for (_, same) in &students.iter_mut().chunk_by(|student| student.name.clone()) {
        same.zip(1..).skip(1).for_each(|(student, n)| student.name += &format!(" #{n}"));
    }
    exercises.retain(|it| students.iter().any(|student| student.exercises.contains_key(&it.name)));
    let is_absent = |place: &usize| owners.iter().all(|owner| !owner.places.contains(place));
    Class {
        students,
        absent: (0..people.len()).filter(is_absent).map(|place| people[place].clone()).collect(),
        skipped: owners.iter().flat_map(|owner| owner.skipped(language)).collect(),
        notes: how_told_apart(&marked, language),
        exercises,
    }
}

/// The best of a student's marks in one exercise.
fn best(all: &[(&File, &Mark)], language: Language) -> Mark {
    let ranked =
        all.iter().sorted_by_key(|(_, mark)| (mark.status, mark.review.is_none())).collect_vec();
    let (file, mut mark) = (ranked[0].0, ranked[0].1.clone());
    let is_other = |it: &Mark| {
        it.status != Grade::NotStarted && (it.status, &it.mistake) != (mark.status, &mark.mistake)
    };
    if let Some((other, theirs)) = ranked.iter().find(|(_, it)| is_other(it)) {
        mark.doubt(say!(
            language,
            "这是 {} 的结果；{} 里也做了这道题，结果是“{}”。",
            "This is the mark of {}. The exercise is also in {}, where it is marked: {}.",
            file.shown(),
            other.shown(),
            theirs.status.label(language)
        ));
    }
    mark
}

/// A sentence for each way in which students were told apart, with an example.
fn how_told_apart(owners: &[&Owner], language: Language) -> Vec<String> {
    let ways = owners.iter().into_group_map_by(|owner| owner.told_by).into_iter();
    let sentence = |(sign, owners): (Sign, Vec<&&Owner>)| {
        let by = match sign {
            Sign::Account(site) => say!(
                language,
                " {site} 写在文件名里的账号",
                "the account that {site} puts in a file's name"
            ),
            Sign::Roster => {
                say!(language, "名单上的学号和姓名", "the numbers and names on the class list")
            }
            Sign::Number => say!(
                language,
                "文件或文件夹名里的学号",
                "the number in the name of a file or folder"
            ),
            Sign::Name => say!(language, "文件或文件夹的名字", "the name of a file or folder"),
            Sign::Text => say!(language, "作业文字里的学号", "the number in the homework's text"),
        };
        let Some(file) = owners[0].notebooks().map(File::shown).next() else {
            let count = owners.len();
            return say!(
                language,
                "按{by}分出了 {count} 位学生。",
                "Students told apart by {by}: {count}."
            );
        };
        let who =
            [owners[0].number.as_deref(), Some(&owners[0].name)].into_iter().flatten().join(" ");
        let who = Some(who.trim()).filter(|it| !it.is_empty()).unwrap_or(&owners[0].label);
        say!(
            language,
            "按{by}分出了 {} 位学生。例如，{file} 是 {who} 的。",
            "Students told apart by {by}: {}. For example, {file} is from {who}.",
            owners.len()
        )
    };
    ways.sorted_by_key(|(sign, _)| *sign).map(sentence).collect()
}
