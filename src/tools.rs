//! The crates that the kit is built on, for a notebook to use without a `:dep` of its own.
//!
//! ```
//! use river_crossing::prelude::*;
//! use river_crossing::tools::*;
//!
//! let d = iproduct!(0..=2, 0..=2).filter(|&(u, v)| (1..=2).contains(&(u + v))).collect_vec();
//! assert_eq!(serde_json::to_string(&d)?, "[[0,1],[0,2],[1,0],[1,1],[2,0]]");
//!
//! let picture = Puzzle::course().draw_on_grid(|chart| {
//!     chart.draw_series(d.iter().map(|&load| Circle::new(load, 14, RED)))?;
//!     Ok(())
//! })?;
//! assert_eq!(picture.to_svg().matches("#FF0000").count(), 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! They are apart from the [`prelude`](crate::prelude) because they would clash with other
//! versions of the same crates in a program that has its own. Plotters has its SVG backend only.
//! To derive with this `serde`, add `#[serde(crate = "river_crossing::tools::serde")]`.

#[doc(no_inline)]
pub use ::itertools::{self, Itertools, iproduct};
#[doc(no_inline)]
pub use ::plotters::{self, prelude::*};
#[doc(no_inline)]
pub use ::serde::{self, Deserialize, Serialize};
#[doc(no_inline)]
pub use ::serde_json;
