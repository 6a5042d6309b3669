use super::common::*;

/// One parent's rule, whose slips may be made for either or for both. `a` and `b` are in danger.
macro_rules! harms {
    ($parent:ident, $guard:ident, $police:ident, [$a:ident, $b:ident], [$c:ident, $d:ident]) => {{
        let [guard, police, a, b, c, d] = [$guard, $police, $a, $b, $c, $d].map(|at| at == $parent);
        let is_unwatched = slips!(!guard,
            GUARDIAN_FORGOTTEN => true,
            WRONG_GUARDIAN => guard,
            WRONG_GUARDIAN => !police,
            WRONG_GUARDIAN => !guard && !police,
        );
        let has_child = slips!(a || b,
            AND_FOR_OR => a && b,
            XOR_FOR_OR => a ^ b,
            INVERTED => !a || !b,
            WRONG_CHILDREN => a,
            WRONG_CHILDREN => b,
            WRONG_CHILDREN => c || d,
            WRONG_CHILDREN => a || d,
            WRONG_CHILDREN => c || b,
            WRONG_CHILDREN => a || c,
            WRONG_CHILDREN => b || d,
            WRONG_CHILDREN => a || b || c || d,
            WRONG_CHILDREN => true,
        );
        slips!(is_unwatched && has_child,
            MISSING_BRACKETS => is_unwatched && a || b,
            MISSING_BRACKETS => a || b && is_unwatched,
            OR_FOR_AND => is_unwatched || has_child,
            INVERTED => !(is_unwatched && has_child),
        )
    }};
}

pub fn no_harm(places: [i32; 9]) -> bool {
    let [daughter1, daughter2, father, mother, police, thief, son1, son2, _boat] = places;
    let family = [daughter1, daughter2, father, mother, son1, son2];
    let thief_harms = thief != police && family.contains(&thief);
    let father_harms: bool = slips!(father != mother && (father == daughter1 || father == daughter2),
        as in harms!(father, mother, police, [daughter1, daughter2], [son1, son2]));
    let mother_harms: bool = slips!(mother != father && (mother == son1 || mother == son2),
        as in harms!(mother, father, police, [son1, son2], [daughter1, daughter2]));
    slips!(!thief_harms && !father_harms && !mother_harms,
        RULE_MISSING => !thief_harms && !father_harms,
        RULE_MISSING => !thief_harms && !mother_harms,
        RULE_MISSING => !thief_harms,
    )
}

help! { no_harm:
    "每个变量是一个人的位置，例如 `father == mother` 表示爸爸和妈妈在同一个地方。可以照着 `thief_harms` 写。",
    "Each variable is one person's place, so `father == mother` means that the parents are together. Follow the pattern of `thief_harms`.";
    "如果妈妈不在爸爸身边，而且至少有一个女儿和爸爸在一起，爸爸就会伤害女儿。妈妈和儿子的规则也照这样写。",
    "The father does harm if the mother is elsewhere and either daughter is with him. The same goes for the mother and the sons.";
}

mistakes! {
    GUARDIAN_FORGOTTEN: "如果另一位家长也在场，孩子还会受到伤害吗？",
        "Is a child still harmed when the other parent is there too?";
    WRONG_GUARDIAN: "另一位家长在场，孩子就不会受到伤害。你的条件看的是这位家长吗？该用 `==` 还是 `!=`？",
        "A child is safe when the other parent is there too. Does your condition look at that parent? Should it use `==` or `!=`?";
    WRONG_CHILDREN: "爸爸会伤害哪两个孩子，妈妈又会伤害哪两个？每一个都写到了吗？",
        "Which two children may the father harm, and which two the mother? Is each of them in your condition?";
    ACCEPTS_ILLEGAL: "你的哪个条件该发现这种情形？它对每个孩子、每个地方（包括船上）都管用吗？",
        "Which of your conditions is meant to catch this? Does it do so for each child, and in each place, the boat too?";
    RULE_MISSING: "爸爸和妈妈各有一条规则。father_harms 和 mother_harms 都写了吗？它们各自会有成立的时候吗？",
        "The father and the mother each have a rule. Are father_harms and mother_harms both written, and can each of them ever be true?";
}

impl Checker {
    /// Lesson 6: whether no rule of the family is broken, in any of the three places.
    pub fn no_harm(&self, theirs: fn([i32; 9]) -> bool) -> Report {
        HELP.on(self, theirs)
            .right(no_harm)
            .cases(self.candidates())
            .explained(|example| {
                let family = example.check.family();
                let truth = match family.check_rules((*example.case).into()) {
                    Err(harm) => family.puzzle.words().cause(harm),
                    Ok(()) => say!(example.language, "没有谁会受到伤害", "nobody would be harmed"),
                };
                show_candidate(&example, &truth).asking(example.said.then_some(ACCEPTS_ILLEGAL))
            })
            .report()
    }
}
