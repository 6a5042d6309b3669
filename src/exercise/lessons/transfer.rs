use super::common::*;

pub fn transfer(s: Vector, d: Vector, k: u32) -> Vector {
    let sign = slips!((-1_i32).pow(k),
        FLIPPED_SIGN => (-1_i32).pow(k + 1),
        FLIPPED_SIGN => 1,
        RETURN_SUBTRACTS => -1,
        CARET_AS_POWER => -1 ^ k as i32,
        CARET_AS_POWER => -(1 ^ k as i32),
        TIMES_FOR_POWER => -(k as i32),
    );
    slips!(s + sign * d,
        FORMULA_MISREAD => sign * (s + d),
        FORMULA_MISREAD => sign * s + d,
        FORMULA_MISREAD => sign * d,
        FORMULA_MISREAD => s,
        CROSSED_INDICES => s + sign * Vector::from([d[1], d[0]]),
        CROSSED_INDICES => s + sign * Vector::from([d[0], d[0]]),
        CROSSED_INDICES => Vector::from([s[0], s[0]]) + sign * d,
        CROSSED_INDICES => Vector::from([s[1] + sign * d[1], s[0] + sign * d[0]]),
    )
}

help! { transfer:
    "k 为奇数时船向西去，东岸减去 d；k 为偶数时加上 d。",
    "When k is odd the boat goes west, and the east bank loses d. When k is even it gains d.";
    "−1 的 k 次方写作 (-1_i32).pow(k)，它可以直接乘向量。",
    "−1 to the power k is written (-1_i32).pow(k), and it can multiply a vector.";
}

impl Checker {
    /// Lesson 1: S_{k+1} from S_k, d_k and k.
    pub fn transfer(&self, theirs: fn(Vector, Vector, u32) -> Vector) -> Report {
        let cases = self.crossings().map(|it| (it.from.east, it.decision, it.k as u32));
        HELP.on(self, theirs).right(transfer).cases(cases).explained(explain).report()
    }
}

fn explain(example: CounterExample<(Vector, Vector, u32), Vector>) -> Finding {
    let (&(s, d, k), &said) = (example.case, example.said);
    let boat = if k % 2 == 1 { Bank::East } else { Bank::West };
    show_crossing(example, State::new(s, boat), d, State::new(said, boat.opposite()))
}
