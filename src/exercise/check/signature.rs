//! Lets one builder take functions of up to four arguments.

use std::fmt::Debug;

use super::report::Finding;
use crate::Language;

/// What an exercise's arguments and results must be: numbers, text, and lists and tuples of them.
pub trait Plain: Clone + Debug + Send + Sync + 'static {}

impl<T: Clone + Debug + Send + Sync + 'static> Plain for T {}

/// The type of an exercise's function, such as `fn(u32, u32) -> u32`.
pub trait Signature: Function<Self> + Copy {
    /// The arguments of one call: a tuple, unless there is just one.
    type Case: Plain;
    /// What the function returns.
    type Output: Plain + PartialEq;

    /// The checkpoints for which the student's function may print, in the case that is reported.
    const ECHO: u64 = 1;

    /// The arguments as they stand between the brackets of a call.
    fn arguments(case: &Self::Case) -> String;

    /// Whether a result is fit to be the right one.
    fn is_whole(_: &Self::Output) -> bool {
        true
    }

    /// What a right function is told, if it has more to show than a value. The arguments are one
    /// of its results, that call, and the number of cases.
    fn praise(_: &Self::Output, _: &str, _: usize, _: Language) -> Option<Finding> {
        None
    }
}

/// A function or closure with the signature `S`.
#[diagnostic::on_unimplemented(
    message = "this must be the name of a function of up to four arguments / 这里要写函数名，最多四个参数",
    label = "none of them may be &mut, and no brackets follow the name / 参数不能带 &mut，函数名后不加括号"
)]
pub trait Function<S: Signature>: Send + Sync + 'static {
    /// Calls it with a copy of the arguments.
    fn call(&self, case: &S::Case) -> S::Output;
}

macro_rules! signature {
    ($case:ty, $pattern:pat, $($name:ident: $type:ident),*) => {
        impl<$($type: Plain,)* R: Plain + PartialEq> Signature for fn($($type),*) -> R {
            type Case = $case;
            type Output = R;

            fn arguments($pattern: &$case) -> String {
                <[String]>::join(&[$(format!("{:?}", $name)),*], ", ")
            }
        }

        impl<$($type: Plain,)* R: Plain + PartialEq, F> Function<fn($($type),*) -> R> for F
        where
            F: Fn($($type),*) -> R + Send + Sync + 'static,
        {
            fn call(&self, $pattern: &$case) -> R {
                self($($name.clone()),*)
            }
        }
    };
}

signature!((), (),);
signature!(A, a, a: A);
signature!((A, B), (a, b), a: A, b: B);
signature!((A, B, C), (a, b, c), a: A, b: B, c: C);
signature!((A, B, C, D), (a, b, c, d), a: A, b: B, c: C, d: D);
