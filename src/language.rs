//! The languages that the kit speaks.

/// Formats one of two texts, so that a missing translation does not compile.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($language:expr, $zh:literal, $en:literal $(, $($argument:tt)*)?) => {
        match $language {
            $crate::Language::Zh => format!($zh $(, $($argument)*)?),
            _ => format!($en $(, $($argument)*)?),
        }
    };
}

/// The language of sentences and pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// Simplified Chinese.
    Zh,
    /// English.
    #[default]
    En,
}

impl Language {
    /// The language's tag: `"zh"` or `"en"`.
    pub fn code(self) -> &'static str {
        self.pick("zh", "en")
    }

    pub(crate) fn pick<T>(self, zh: T, en: T) -> T {
        match self {
            Self::Zh => zh,
            Self::En => en,
        }
    }
}
