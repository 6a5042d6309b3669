//! Compiles a notebook's attempts as one program, and runs each check in a process of its own.

use std::{
    env, fs, io,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use itertools::Itertools;
use river_crossing::{Language, internal::NO_HINTS};
use serde::Deserialize;
use serde_json::Value as Json;

use super::{
    items::Entry,
    results::{Grade, Mark},
};
use crate::lab::{Library, process::Job};

/// A check gives up by itself on a call that takes three seconds. This is for all that it cannot stop.
const TIME: Duration = Duration::from_secs(20);
const COMPILING: Duration = Duration::from_secs(60);
/// In megabytes. The memory is address space, of which the compiler takes much that it never uses.
const MEMORY: u64 = 1024;
const COMPILER_MEMORY: u64 = 8192;
const OUTPUT: usize = 32;

const PROGRAM: &str = "attempts";

/// How a confined program ended.
struct Ending {
    /// Whether it did so by itself, and with success.
    succeeded: Option<bool>,
    printed_too_much: bool,
    /// The lines that were worth keeping.
    lines: Vec<String>,
}

/// A command that runs `program` in `dir`, on Unix with so many megabytes of memory. It may write
/// no file larger than the output that it is allowed, and leaves no core.
fn confined(program: &Path, megabytes: u64, dir: &Path) -> Command {
    let mut command = Command::new(if cfg!(unix) { Path::new("/bin/sh") } else { program });
    if cfg!(unix) {
        // macOS has no limit on address space to set.
        let (memory, blocks) = (megabytes << 10, OUTPUT << 11);
        let limits = format!("ulimit -c 0; ulimit -f {blocks}; ulimit -v {memory} 2>/dev/null");
        command.arg("-c").arg(format!(r#"{limits}; exec "$0" "$@""#)).arg(program);
    }
    command.current_dir(dir);
    command
}

/// Runs a command until it ends, its `time` is up or it has printed too much.
fn supervise(command: &mut Command, time: Duration, keep: fn(&str) -> bool) -> io::Result<Ending> {
    let (deadline, printed, mut lines) =
        (Instant::now() + time, std::cell::Cell::new(0), Vec::new());
    let printed_too_much = || printed.get() > OUTPUT << 20;
    let mut job = Job::start(command, Duration::ZERO)?;
    let on_line = |line: String| {
        // Short lines cost more than their bytes.
        printed.set(printed.get() + line.len().max(16));
        lines.extend(keep(&line).then_some(line));
    };
    let status = job.wait_unless(|| Instant::now() > deadline || printed_too_much(), on_line)?;
    job.end_all();
    Ok(Ending {
        succeeded: status.map(|it| it.success()),
        printed_too_much: printed_too_much(),
        lines,
    })
}

/// An attempt's module: its items, then the call of its check on the last line.
fn module(attempt: &Entry) -> String {
    let exercise = attempt.exercise;
    let items = attempt.items().map(|item| format!("{}\n", item.text)).join("");
    let call = format!("|checker| checker.{exercise}({exercise})");
    format!(
        "{items}use river_crossing::prelude::*;\npub const RIVER: fn(river_crossing::Checker) -> river_crossing::Report = {call};\n"
    )
}

fn main(attempts: &[Entry], language: Language) -> String {
    let modules = attempts.iter().map(|it| format!("mod {};", it.exercise)).join(" ");
    let checks = attempts.iter().map(|it| format!("(\"{0}\", {0}::RIVER)", it.exercise)).join(", ");
    format!(
        include_str!("assets/main.rs.in"),
        modules = modules,
        checks = checks,
        language = language
    )
}

/// One of the compiler's errors.
#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    code: Json,
    rendered: String,
    spans: Vec<Json>,
}

impl Diagnostic {
    /// The line of the attempt's module at which it points, if need be through a macro.
    fn line_in(&self, attempt: &Entry) -> Option<usize> {
        let calls =
            |span| std::iter::successors(Some(span), |span: &&Json| span["expansion"].get("span"));
        let spans = self.spans.iter().sorted_by_key(|span| span["is_primary"] != true);
        let file = format!("{}.rs", attempt.exercise);
        spans.flat_map(calls).find(|span| span["file_name"] == *file)?["line_start"]
            .as_u64()?
            .try_into()
            .ok()
    }
}

/// Marks `attempts`, in the empty folder `dir`. A namesake of an exercise gets no mark.
pub fn mark(
    mut attempts: Vec<Entry>,
    library: &Library,
    dir: &Path,
    language: Language,
) -> io::Result<Vec<(&'static str, Mark)>> {
    let (mut marks, mut dropped) = (Vec::new(), Vec::new());
    // Each round takes out an attempt or a definition, since one error may hide another.
    while !attempts.is_empty() {
        let Some(errors) = compile(&attempts, library, dir, language)? else { break };
        let before = attempts.clone();
        attempts.retain_mut(|attempt| sift(attempt, &errors, &mut dropped, &mut marks));
        if attempts != before {
            continue;
        }
        // The compiler blames no line: it ran out of time or memory, or could not link.
        if let [only] = &attempts[..] {
            let errors = errors.iter().map(|error| &error.rendered).join("");
            let stopped = say!(language, "编译器没能完成。", "The compiler did not finish.");
            marks.push((
                only.exercise,
                Mark::new(Grade::DoesNotCompile, None, format!("{stopped}\n{errors}")),
            ));
            return Ok(marks);
        }
        for attempt in attempts {
            marks.extend(mark(vec![attempt], library, dir, language)?);
        }
        return Ok(marks);
    }
    for Entry { exercise, .. } in attempts {
        marks.push((exercise, run(exercise, dir, language)?));
    }
    Ok(marks)
}

/// The errors, unless the program compiles.
fn compile(
    attempts: &[Entry],
    library: &Library,
    dir: &Path,
    language: Language,
) -> io::Result<Option<Vec<Diagnostic>>> {
    for attempt in attempts {
        fs::write(dir.join(format!("{}.rs", attempt.exercise)), module(attempt))?;
    }
    fs::write(dir.join("main.rs"), main(attempts, language))?;
    let mut rustc = confined(library.rustc(), COMPILER_MEMORY, dir);
    rustc.args(["main.rs", "--edition=2024", "--error-format=json", "-Awarnings"]);
    library.link(rustc.arg("--crate-name").arg(PROGRAM));
    let ending = supervise(&mut rustc, COMPILING, |line| line.starts_with('{'))?;
    let errors = ending.lines.iter().filter_map(|line| serde_json::from_str(line).ok());
    let errors = errors.filter(|error: &Diagnostic| error.level == "error");
    Ok((ending.succeeded != Some(true)).then(|| errors.collect()))
}

/// Takes out of an attempt the definitions that do not compile, which the kernel would not have
/// kept either, and adds each one's name and error to `dropped`. Once the exercise's own function
/// is gone, the attempt has its mark and is not to be compiled again.
fn sift(
    attempt: &mut Entry,
    errors: &[Diagnostic],
    dropped: &mut Vec<(String, String)>,
    marks: &mut Vec<(&'static str, Mark)>,
) -> bool {
    let exercise = attempt.exercise;
    let lines =
        attempt.items().flat_map(|item| item.text.split('\n').map(|_| &*item.name)).collect_vec();
    let unbalanced = attempt.items().find(|item| !item.is_balanced).map(|item| &*item.name);
    let blamed = errors.iter().filter_map(|error| {
        let name = lines.get(error.line_in(attempt)?.saturating_sub(1)).copied();
        Some((unbalanced.or(name).unwrap_or(exercise).to_owned(), name.is_none(), error))
    });
    let (own, others): (Vec<_>, Vec<_>) =
        blamed.unique_by(|(name, ..)| name.clone()).partition(|(name, ..)| name == exercise);
    // The function's own error may only be an echo of theirs.
    for (name, _, error) in if others.is_empty() { &own } else { &others } {
        attempt
            .definitions
            .iter_mut()
            .filter(|all| all[0].name == *name)
            .for_each(|all| drop(all.pop()));
        attempt.definitions.retain(|all| !all.is_empty());
        dropped.push((name.clone(), error.rendered.clone()));
    }
    let is_gone = others.is_empty() && attempt.items().all(|item| item.name != exercise);
    let Some(&(_, is_in_the_call, last)) = own.first().filter(|_| is_gone) else { return true };
    // A function that compiles, but is not of the type that the check takes.
    let is_namesake = is_in_the_call && last.code["code"] == "E0308" && !attempt.is_named;
    let is_missed = |name: &str| {
        last.rendered.lines().next().is_some_and(|line| line.contains(&format!("`{name}`")))
    };
    let cause = dropped.iter().find(|(name, _)| name == exercise || is_missed(name));
    let report = cause.map_or(&last.rendered, |(_, error)| error).clone();
    marks
        .extend((!is_namesake).then(|| (exercise, Mark::new(Grade::DoesNotCompile, None, report))));
    false
}

/// Runs one exercise's check.
fn run(exercise: &str, dir: &Path, language: Language) -> io::Result<Mark> {
    let program = dir.join(format!("{PROGRAM}{}", env::consts::EXE_SUFFIX));
    let result = dir.join(format!("{exercise}.json"));
    let mut command = confined(&program, MEMORY, dir);
    // Windows starts nothing without its own folder's name.
    command.env_clear().envs(env::var_os("SYSTEMROOT").map(|root| ("SYSTEMROOT", root)));
    command.arg(exercise).arg(&result).env(NO_HINTS, "1");
    let is_last_word =
        |line: &str| line.contains("overflowed its stack") || line.contains("memory allocation of");
    let ending = supervise(&mut command, TIME, is_last_word)?;
    if let Some(mark) = fs::read(&result).ok().and_then(|json| serde_json::from_slice(&json).ok()) {
        return Ok(mark);
    }
    let seconds = TIME.as_secs();
    let (mistake, report) = match ending.lines.last() {
        _ if ending.printed_too_much => (
            None,
            say!(
                language,
                "打印了 {OUTPUT} MB 还没有停，已被终止。",
                "It had printed {OUTPUT} MB without ending, and was stopped."
            ),
        ),
        Some(line) if line.contains("stack") => (
            Some("endless_recursion"),
            say!(
                language,
                "递归停不下来，栈溢出了。",
                "The recursion never ended, and the stack overflowed."
            ),
        ),
        Some(_) => (
            Some("endless_growth"),
            say!(
                language,
                "要用的内存超过了 {MEMORY} MB，已被终止。",
                "It wanted more than {MEMORY} MB of memory, and was stopped."
            ),
        ),
        None if ending.succeeded.is_none() => (
            None,
            say!(
                language,
                "{seconds} 秒还没有结束，已被终止。",
                "It had not ended after {seconds} seconds, and was stopped."
            ),
        ),
        None => (
            None,
            say!(
                language,
                "检查还没做完，程序就退出了。",
                "It ended the program before the check was done."
            ),
        ),
    };
    Ok(Mark::new(Grade::DidNotFinish, mistake, format!("✗ {report}")))
}
