//! Whole attempts as students write them, each with the name that its mistake must get.

// They are beginners' code on purpose.
#![allow(unused, unconditional_recursion, clippy::all)]

use river_crossing::tools::{Itertools, iproduct};
use river_crossing::{Report, prelude::*};

include!("earlier.rs");

enum Due {
    Right,
    Named(&'static str),
    /// Wrong, and better left without a name than given a false one.
    Unnamed,
}
use Due::*;

#[track_caller]
fn expect(report: Report, due: Due) {
    println!("{report}");
    let name = if let Named(name) = due { Some(name) } else { None };
    assert_eq!((report.passed(), report.mistake()), (matches!(due, Right), name));
}

macro_rules! attempt {
    ($name:ident, $exercise:ident, $due:expr, $($code:item)*) => {
        pub mod $name {
            use crate::attempts::*;

            $($code)*

            pub fn report() -> Report {
                crate::check().$exercise($exercise)
            }

            #[test]
            fn is_judged() {
                expect(report(), $due);
            }
        }
    };
}

mod blind;
mod drawing;
pub mod hard;
mod homework;
pub mod sample;
mod slips;
