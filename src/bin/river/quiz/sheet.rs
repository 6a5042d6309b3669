//! The worksheet's short questions, as a page asks them. They are the same for every student.

use itertools::{Itertools, iproduct};
use river_crossing::{Bank, Kind, Language, Puzzle, Refusal, State, Vector};

use super::{
    misconceptions::*,
    question::{ANY, Input, Line, Question, Reply, TYPED, numbers},
};

/// Who is on each bank.
fn banks(east: Vector, language: Language) -> String {
    let west = Puzzle::course().everyone() - east;
    let [r, g, west_r, west_g] = [east[0], east[1], west[0], west[1]];
    say!(
        language,
        "东岸有 {r} 个人、{g} 个鬼，西岸有 {west_r} 个人、{west_g} 个鬼。",
        "East bank: humans {r}, ghosts {g}. West bank: humans {west_r}, ghosts {west_g}."
    )
}

/// Why someone may be wrong about whether a point of the grid is safe.
pub fn misjudging(east: Vector) -> Misconception {
    match (east[0], east[1]) {
        (r, g) if r == g && 0 < r && r < 3 => TIES_UNSAFE,
        (0, 1..) | (3, ..3) => NOBODY_TO_EAT,
        (r, g) if r > g => ONE_BANK_ONLY,
        _ => BANKS_MISCOUNTED,
    }
}

/// Why someone may make a crossing that is refused as `kind`.
pub fn overlooking(kind: Kind, to: State) -> Misconception {
    match kind {
        Kind::Unsafe => misjudging(to.east),
        Kind::Repeat => MISSES_REPEATS,
        _ => BOUND_MISSING,
    }
}

pub fn safe_points(language: Language) -> Question {
    let points = iproduct!(0..=3, 0..=3).map(|(r, g)| Vector::from([r, g])).collect_vec();
    let is_safe = |&point: &Vector| Puzzle::course().is_safe(point);
    let mark = |is_marked| if is_marked { "1" } else { "0" };
    let wrong = |(place, point): (usize, &Vector)| {
        let claim = match is_safe(point) {
            true => say!(
                language,
                "漏掉了 {point}，它是安全的。",
                "You left out {point}, which is safe."
            ),
            false => say!(language, "{point} 不安全。", "{point} is not safe."),
        };
        let pattern = "?".repeat(place) + mark(!is_safe(point)) + &"?".repeat(15 - place);
        (pattern, Reply::wrong(&claim, misjudging(*point), language))
    };
    let reason = say!(
        language,
        "安全的点有 10 个，都在 R = 0、R = 3 和 R = G 这三条线上。",
        "Ten points are safe. They lie on the lines R = 0, R = 3 and R = G."
    );
    let right = (points.iter().map(is_safe).map(mark).join(""), Reply::right(&reason, language));
    Question::new(
        say!(
            language,
            "点出两岸都安全的所有点，再按“检查”。点错了，再点一下就能取消。",
            "Mark every point at which both banks are safe, then press Check. To unmark a point, press it again."
        ),
        Input::Grid,
        points.iter().enumerate().map(wrong).chain([right]).collect(),
    )
}

/// A question whose options are sentences. Only one has no misconception.
fn choice<const N: usize>(
    prompt: String,
    options: [(String, Option<Misconception>); N],
    reason: String,
    language: Language,
) -> Question {
    let denial = say!(language, "不对。", "That is not so.");
    let reply = |it: Option<_>| {
        it.map_or_else(|| Reply::right(&reason, language), |it| Reply::wrong(&denial, it, language))
    };
    Question::choice(prompt, ('a'..).zip(options).map(|(key, (text, it))| ((key, text), reply(it))))
}

pub fn why_unsafe(language: Language) -> Question {
    let prompt = say!(language, "状态 (2,0) 安全吗？为什么？", "Is the state (2,0) safe? Why?");
    let options = [
        (
            say!(
                language,
                "安全：东岸有 2 个人，没有鬼。",
                "Yes: the east bank has 2 humans and no ghosts."
            ),
            Some(ONE_BANK_ONLY),
        ),
        (
            say!(
                language,
                "不安全：东岸有 2 个鬼，没有人。",
                "No: the east bank has 2 ghosts and no humans."
            ),
            Some(BANKS_MISCOUNTED),
        ),
        (
            say!(
                language,
                "不安全：西岸有 1 个人、3 个鬼。",
                "No: the west bank has 1 human and 3 ghosts."
            ),
            None,
        ),
        (
            say!(
                language,
                "不安全：西岸有 3 个人、1 个鬼。",
                "No: the west bank has 3 humans and 1 ghost."
            ),
            Some(BANKS_MISCOUNTED),
        ),
    ];
    choice(prompt, options, banks([2, 0].into(), language), language)
}

/// Where crossing `k` lands.
pub fn landing(k: usize, from: State, d: Vector, language: Language) -> Question {
    let (change, east) = (from.boat.sign() * d, from.east);
    let (sign, mistake) =
        if from.boat == Bank::East { ('−', FLIPPED_SIGN) } else { ('+', RETURN_SUBTRACTS) };
    let formula = format!("{east} {sign} {d} = {}", east + change);
    let denial = |point: &str| say!(language, "不是 ({point})。", "It is not ({point}).");
    let flipped = numbers(&(east - change));
    let replies = vec![
        (numbers(&(east + change)), Reply::right(&formula, language)),
        (flipped.clone(), Reply::wrong(&denial(&flipped), mistake, language)),
        (ANY.to_owned(), Reply::wrong(&denial(TYPED), FORMULA_MISREAD, language)),
    ];
    let prompt = say!(
        language,
        "k = {k}，状态是 {east}，决策是 {d}。会落到哪个点？请依次点出 R 和 G。",
        "k = {k}, the state is {east}, and the decision is {d}. What is the next point? Give R and then G."
    );
    Question::new(prompt, Input::Numbers { count: Some(2), keys: (-2..=5).collect() }, replies)
}

pub fn one_crossing(language: Language) -> Question {
    landing(6, State::new([1, 1], Bank::West), [1, 1].into(), language)
}

pub fn finish_journey(language: Language) -> Question {
    let (course, start) = (Puzzle::course().in_language(language), State::new([0, 3], Bank::East));
    let d = course.decisions();
    let reply = |places: &[usize]| {
        let (mut state, mut path) = (start, vec![start.east]);
        for (k, &place) in (9..).zip(places) {
            let attempt = course.attempt(state, d[place]);
            let to = State::new(state.east + state.boat.sign() * d[place], state.boat.opposite());
            if let Err(refusal) = attempt.verdict() {
                let is_unsafe = matches!(refusal, Refusal::Unsafe { .. });
                let mistake = if is_unsafe { misjudging(to.east) } else { BOUND_MISSING };
                let why = attempt.sentence();
                return Reply::wrong(
                    &say!(language, "k = {k}：{why}", "k = {k}: {why}"),
                    mistake,
                    language,
                );
            }
            state = to;
            path.push(to.east);
        }
        let path = path.iter().join(" → ");
        let short = say!(language, "{path}，还没有到 (0,0)。", "{path} does not reach (0,0).");
        match state == course.goal() {
            true => Reply::right(&path, language),
            false => Reply::wrong(&short, STOPS_SHORT, language),
        }
    };
    let ways = itertools::repeat_n(0..d.len(), 3).multi_cartesian_product();
    let options = ('0'..).zip(d.iter().map(Vector::to_string)).collect_vec();
    let line = |k| Line {
        before: say!(language, "第 {k} 次渡河：", "Crossing {k}: "),
        options: options.clone(),
        after: String::new(),
        pool: k,
    };
    Question::new(
        say!(
            language,
            "已经渡河 8 次，现在的状态是 (0,3)，船在东岸。请选出接下来的三个决策，到达 (0,0)。",
            "After 8 crossings the state is (0,3), with the boat east. Choose the next three decisions, so as to reach (0,0)."
        ),
        Input::Lines { lines: (9..=11).map(line).collect(), is_code: false },
        ways.map(|places| (places.iter().join(""), reply(&places))).collect(),
    )
}

pub fn repeat_test(language: Language) -> Question {
    let prompt = say!(
        language,
        "关于检查重复，哪句话是对的？",
        "Which of these is true of the repeat test?"
    );
    let options = [
        (
            say!(
                language,
                "不检查也能找到解，只是慢一些。",
                "Without it the search would still find a solution, only more slowly."
            ),
            Some(REPEATS_HARMLESS),
        ),
        (
            say!(
                language,
                "只要 (R,G) 在路径上出现过，就应当拒绝，不用管船在哪一岸。",
                "It should refuse any (R,G) that is on the path, wherever the boat is."
            ),
            Some(IGNORES_BOAT),
        ),
        (
            say!(
                language,
                "只和上一个状态比较就够了。",
                "It need only compare with the state just before."
            ),
            Some(MISSES_REPEATS),
        ),
        (
            say!(
                language,
                "(R,G) 和船的位置都相同，才应当拒绝。",
                "It should refuse a state only if (R,G) and the boat's bank both match."
            ),
            None,
        ),
    ];
    let reason = say!(
        language,
        "不检查重复，搜索会永远兜圈子。可是每个解都要两次经过某个点，只是船在不同的岸，所以检查时不看船，就一个解也找不到。",
        "Without the test, the search would circle for ever. But every solution passes some point twice, with the boat on different banks, so a test that ignores the boat finds no solution at all."
    );
    choice(prompt, options, reason, language)
}

pub fn other_order(language: Language) -> Question {
    let prompt = say!(
        language,
        "同桌按另一种顺序尝试这五个决策，也是找到第一个解就停。结果会怎样？",
        "A friend tries the five decisions in another order, and also stops at the first solution. What may happen?"
    );
    let options = [
        (
            say!(
                language,
                "一定能找到解，尝试的次数也一定和你一样。",
                "They will find a solution, after just as many tries as you."
            ),
            Some(ORDER_NO_MATTER),
        ),
        (
            say!(
                language,
                "一定能找到解，但尝试的次数可能和你不同。",
                "They will find a solution, but the number of tries may differ."
            ),
            None,
        ),
        (
            say!(
                language,
                "顺序不好的话，可能找不到解。",
                "With a bad order, they may find no solution."
            ),
            Some(ORDER_LOSES),
        ),
    ];
    let tries = orders(language).map(|it| it.trace().tally().tries()).minmax();
    let (fewest, most) = tries.into_option().unwrap_or_default();
    let reason = say!(
        language,
        "120 种顺序都能找到解，最少要试 {fewest} 次，最多要试 {most} 次。",
        "All 120 orders find a solution. They take from {fewest} to {most} tries."
    );
    choice(prompt, options, reason, language)
}

/// The course's puzzle in each order of D.
pub fn orders(language: Language) -> impl Iterator<Item = Puzzle> {
    let course = Puzzle::course().in_language(language);
    let orders = course.decisions().to_vec().into_iter().permutations(5);
    orders.map(move |order| course.with_order(order).expect("that is D"))
}
