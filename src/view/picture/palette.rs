//! The colours of the still pictures and of the widgets.

use plotters::style::{RGBColor, WHITE};

// Blue and vermilion stay apart for colour-blind readers; shape and dashes say the same again.
pub const INK: RGBColor = RGBColor(0x1f, 0x29, 0x33);
pub const GREY: RGBColor = RGBColor(0x86, 0x90, 0x9c);
pub const FAINT: RGBColor = RGBColor(0xd5, 0xdb, 0xe1);
pub const FIELD: RGBColor = RGBColor(0xf3, 0xf6, 0xf9);
pub const PAPER: RGBColor = WHITE;
pub const GOING: RGBColor = RGBColor(0x00, 0x72, 0xb2);
pub const RETURNING: RGBColor = RGBColor(0xd5, 0x5e, 0x00);
pub const REFUSED: RGBColor = RGBColor(0xb0, 0x00, 0x3a);
// With the others, these tell paths apart that lie over each other.
pub const GREEN: RGBColor = RGBColor(0x00, 0x8a, 0x64);
pub const PURPLE: RGBColor = RGBColor(0x8a, 0x4f, 0xb5);
pub const OCHRE: RGBColor = RGBColor(0xb8, 0x86, 0x00);

/// The colour as CSS and SVG write it.
pub fn hex(RGBColor(red, green, blue): RGBColor) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The custom properties by which the widgets' style sheets know the colours.
pub fn css() -> String {
    let [ink, line, going, returning, refused] = [INK, FAINT, GOING, RETURNING, REFUSED].map(hex);
    format!("--ink:{ink};--line:{line};--going:{going};--returning:{returning};--refused:{refused}")
}
