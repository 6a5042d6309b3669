//! The searches that the lessons ask for, into each of which one slip can be put.

use super::slips::Judge;
use super::tape::{Flow, Halt, Tape};
use crate::model::{Puzzle, State, Vector};
use crate::search::{Kind, Sought};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Recursion,
    /// The text's loop, in which `i` counts and `choice` is written on acceptance.
    Loop,
    /// A loop in which the last number of `choice` counts the tries itself.
    CountingLoop,
}

/// One line that is missing, misplaced or slightly wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slip {
    None,
    // The try.
    JudgesHere,
    AcceptsHere,
    StaleHere,
    StalePath,
    AcceptsRefused,
    AcceptsBeforeJudging,
    SkipsFirst,
    SkipsLast,
    /// At a refusal of this kind, or of any.
    ReturnsOnRefusal(Option<Kind>),
    MarksStay {
        even_the_goal: bool,
    },
    // The three beats.
    NoAccept,
    NoDeeper,
    NoUndo,
    /// It keeps a path of its own, and backtracks on that alone.
    UndoUntold,
    UndoBeforeDeeper,
    UndoFirst,
    DeeperTwice,
    DeeperOnRefusal,
    UndoTwice,
    UndoOnRefusal,
    UndoAfterLoop,
    UndoAtGoal,
    // Stopping.
    OneBranch {
        undoes: bool,
    },
    StopsAtFirst {
        undoes: bool,
    },
    /// A path of this many states goes no further.
    Cap(usize, AtCap),
    NoExit,
    // The bookmarks.
    NoPush,
    PushesOne,
    PushesI {
        records: bool,
    },
    PushesOnRefusal,
    NoPop,
    PopsTwice,
    NoRecord,
    RecordsAtK,
    RecordsLess,
    RecordsMore,
    ResetsAfterPop,
    NoBreak,
    StuckOnRefusal,
    AdvancesTwice {
        even_on_accept: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AtCap {
    Backtracks,
    BacktracksEvenAtGoal,
    Returns,
    Panics,
    PanicsOnAccept,
}

pub(super) struct Reference<'a, 'b> {
    pub puzzle: &'a Puzzle,
    pub d: &'a [Vector],
    pub sought: Sought,
    pub judge: &'a Judge,
    pub slip: Slip,
    pub tape: &'a mut Tape<'b>,
    /// Every state that was ever accepted.
    pub marks: Vec<State>,
}

impl Reference<'_, '_> {
    pub fn run(&mut self, shape: Shape) -> Flow {
        match self.slip {
            Slip::SkipsFirst => self.d = &self.d[1..],
            Slip::SkipsLast => self.d = &self.d[..self.d.len() - 1],
            _ => {}
        }
        match shape {
            Shape::Recursion => self.recurse().map(drop),
            _ => self.iterate(shape),
        }
    }

    /// Whether the slip is *not* this one, so that its line stands as it should.
    fn unless(&self, slip: Slip) -> bool {
        self.slip != slip
    }

    fn is_capped(&self, how: AtCap) -> bool {
        matches!(self.slip, Slip::Cap(most, at) if at == how && self.tape.path.len() >= most)
    }

    /// Tries `d` from `here`, and tells the tape of a refusal. The result is the state to accept,
    /// or whether the refusal makes the search return.
    fn attempt(&mut self, here: State, d: Vector) -> Flow<Result<State, bool>> {
        let here = if self.slip == Slip::StaleHere { self.puzzle.start() } else { here };
        let next = here.after(d);
        if self.slip == Slip::AcceptsBeforeJudging {
            self.tape.accept(d, next)?;
        }
        let (path, judge) =
            (&self.tape.path[..], |seen, next| (self.judge)(self.puzzle, seen, next));
        let verdict = match self.slip {
            Slip::JudgesHere => judge(path, here),
            Slip::StalePath => judge(&path[..1], next),
            Slip::MarksStay { even_the_goal } if even_the_goal || next != self.puzzle.goal() => {
                judge(&self.marks, next)
            }
            _ => judge(path, next),
        };
        if (verdict == Kind::Accept) == self.unless(Slip::AcceptsRefused) {
            if self.is_capped(AtCap::PanicsOnAccept) {
                return Err(Halt::Panics);
            }
            self.marks.push(next);
            return Ok(Ok(if self.slip == Slip::AcceptsHere { here } else { next }));
        }
        if self.slip == Slip::AcceptsBeforeJudging {
            self.tape.undo()?;
        } else {
            self.tape.refuse(d, next, verdict)?;
        }
        let returns = matches!(self.slip, Slip::ReturnsOnRefusal(at) if at.is_none_or(|kind| kind == verdict));
        Ok(Err(returns))
    }

    /// Whether the search is to stop.
    fn recurse(&mut self) -> Flow<bool> {
        self.tape.step(Halt::Recursing)?;
        let here = self.tape.here();
        if self.is_capped(AtCap::Panics) {
            return Err(Halt::Panics);
        }
        if here == self.puzzle.goal() && !self.is_capped(AtCap::BacktracksEvenAtGoal) {
            self.tape.found()?;
            if self.slip == Slip::UndoAtGoal {
                self.tape.undo()?;
            }
            return Ok(
                self.sought == Sought::First || matches!(self.slip, Slip::StopsAtFirst { .. })
            );
        }
        if self.is_capped(AtCap::Backtracks) || self.is_capped(AtCap::BacktracksEvenAtGoal) {
            return Ok(false);
        }
        for &d in self.d {
            match self.attempt(here, d)? {
                Ok(next) if self.three_beats(d, next)? => return Ok(true),
                Ok(_) if matches!(self.slip, Slip::OneBranch { .. }) => return Ok(false),
                Err(true) => return Ok(false),
                Err(_) if self.slip == Slip::UndoOnRefusal => self.tape.undo()?,
                Err(_) if self.slip == Slip::DeeperOnRefusal => _ = self.recurse()?,
                _ => {}
            }
        }
        if self.slip == Slip::UndoAfterLoop {
            self.tape.undo()?;
        }
        Ok(false)
    }

    /// Accepts, goes deeper and undoes. The result is whether the search is to stop.
    fn three_beats(&mut self, d: Vector, next: State) -> Flow<bool> {
        enum Beat {
            Accept,
            Deeper,
            Undo,
        }
        use Beat::*;
        let beats: &[Beat] = match self.slip {
            Slip::NoAccept => &[Deeper, Accept, Undo],
            Slip::NoDeeper => &[Accept, Undo],
            Slip::NoUndo | Slip::UndoAfterLoop | Slip::OneBranch { undoes: false } => {
                &[Accept, Deeper]
            }
            Slip::UndoBeforeDeeper => &[Accept, Undo, Deeper],
            Slip::UndoFirst => &[Undo, Accept, Deeper],
            Slip::DeeperTwice => &[Accept, Deeper, Deeper, Undo],
            Slip::UndoTwice => &[Accept, Deeper, Undo, Undo],
            _ => &[Accept, Deeper, Undo],
        };
        let mut stops = false;
        for beat in beats {
            match beat {
                Accept => self.tape.accept(d, next)?,
                Deeper => stops |= self.recurse()?,
                Undo if stops && self.unless(Slip::StopsAtFirst { undoes: true }) => {}
                Undo => self.undo()?,
            }
        }
        Ok(stops)
    }

    /// `choice` has no unused slots here: it holds one bookmark for each state on the path.
    fn iterate(&mut self, shape: Shape) -> Flow {
        let mut choice = vec![0];
        while self.tape.here() != self.puzzle.goal() {
            self.tape.step(Halt::Looping)?;
            let top = choice.len().checked_sub(1).ok_or(Halt::Panics)?;
            if self.is_capped(AtCap::Returns) {
                return Ok(());
            }
            let mut i = choice[top] + 1;
            let mut is_dead_end = i > self.d.len();
            while let Some(&d) = self.d.get(i - 1) {
                self.tape.step(Halt::Looping)?;
                let tried = self.attempt(self.tape.here(), d)?;
                if let Slip::AdvancesTwice { even_on_accept } = self.slip {
                    i += usize::from(even_on_accept || tried.is_err());
                }
                if shape == Shape::CountingLoop {
                    choice[top] = i;
                }
                match tried {
                    Ok(next) => self.advance(&mut choice, top, i, d, next)?,
                    Err(true) => return Ok(()),
                    Err(_) if self.slip == Slip::StuckOnRefusal => continue,
                    Err(_) if self.slip == Slip::PushesOnRefusal => choice.push(0),
                    Err(_) if self.slip == Slip::UndoOnRefusal => self.tape.undo()?,
                    Err(_) => {}
                }
                if shape == Shape::CountingLoop || tried.is_ok() && self.unless(Slip::NoBreak) {
                    break;
                }
                i += 1;
                is_dead_end = i > self.d.len();
            }
            if is_dead_end {
                let gives_up = self.slip == Slip::OneBranch { undoes: false };
                if gives_up || top == 0 && self.unless(Slip::NoExit) {
                    return Ok(());
                }
                self.retreat(&mut choice)?;
            }
        }
        self.tape.found()
    }

    fn advance(
        &mut self,
        choice: &mut Vec<usize>,
        top: usize,
        i: usize,
        d: Vector,
        next: State,
    ) -> Flow {
        if self.unless(Slip::NoAccept) {
            self.tape.accept(d, next)?;
        }
        match self.slip {
            Slip::NoRecord | Slip::PushesI { records: false } => {}
            Slip::RecordsAtK => choice[..top].iter_mut().rev().take(1).for_each(|mark| *mark = i),
            Slip::RecordsLess => choice[top] = i - 1,
            Slip::RecordsMore => choice[top] = i + 1,
            _ => choice[top] = i,
        }
        match self.slip {
            Slip::NoPush => {}
            Slip::PushesOne => choice.push(1),
            Slip::PushesI { .. } => choice.push(i),
            _ => choice.push(0),
        }
        Ok(())
    }

    fn retreat(&mut self, choice: &mut Vec<usize>) -> Flow {
        let times = |none, twice| usize::from(self.unless(none)) + usize::from(self.slip == twice);
        let (pops, undos) =
            (times(Slip::NoPop, Slip::PopsTwice), times(Slip::NoUndo, Slip::UndoTwice));
        choice.truncate(choice.len().saturating_sub(pops));
        if let Some(bookmark) = choice.last_mut().filter(|_| self.slip == Slip::ResetsAfterPop) {
            *bookmark = 0;
        }
        (0..undos).try_for_each(|_| self.undo())
    }

    fn undo(&mut self) -> Flow {
        if self.slip == Slip::UndoUntold {
            self.tape.path.pop();
            return Ok(());
        }
        self.tape.undo()
    }
}
