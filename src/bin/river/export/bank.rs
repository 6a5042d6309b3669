//! Packs questions and their replies for a page. Hundreds of replies have much in common, above all
//! the player's script, so each is a list of pieces that are stored once.

use itertools::Itertools;
use minijinja::Value;
use river_crossing::{Status, internal::Pool};
use serde_json::{Value as Json, json};

use crate::quiz::{Question, Reply};

/// A piece begins at each of these: the parts of a report, and of its player's data.
const SEAMS: [&str; 11] = [
    "<p ",
    "<img",
    "<div",
    "<script",
    "\"events\":",
    "\"lines\":",
    "\"firstK\":",
    "\"moves\":",
    "\"notices\":",
    "\"scene\":",
    "\"views\":",
];

/// `Answers` in `assets/types.d.ts`.
#[derive(Default)]
pub struct Bank {
    pieces: Pool<String>,
    replies: Pool<Json>,
    questions: Pool<Json>,
}

impl Bank {
    /// The indices of these pieces.
    pub fn pieces<'a>(&mut self, pieces: impl Iterator<Item = &'a str>) -> Vec<usize> {
        pieces.map(|piece| self.pieces.index(piece.to_owned())).collect()
    }

    fn reply(&mut self, reply: &Reply) -> usize {
        let is_right = reply.status == Status::Passed;
        let packed = match &reply.html {
            None => json!({ "isRight": is_right, "text": reply.text }),
            Some(html) => {
                let seams = SEAMS.iter().flat_map(|seam| html.match_indices(seam)).map(|it| it.0);
                let edges = seams.chain([0, html.len()]).sorted().dedup().tuple_windows();
                let pieces = edges.map(|(from, to)| &html[from..to]).collect_vec();
                // A player's still picture is for readers without scripts, who see no reply.
                let is_still = |n: usize| n > 0 && pieces[n - 1].contains("class=\"river-player");
                let shown = (0..pieces.len()).filter(|&n| !is_still(n)).map(|n| pieces[n]);
                json!({ "isRight": is_right, "html": self.pieces(shown) })
            }
        };
        self.replies.index(packed)
    }

    /// The index of the question.
    pub fn question(&mut self, Question { prompt, input, replies, .. }: &Question) -> usize {
        let replies = replies.iter().map(|(pattern, reply)| (pattern, self.reply(reply)));
        let packed = json!({ "prompt": prompt, "input": input, "replies": replies.collect_vec() });
        self.questions.index(packed)
    }

    /// All that has been packed, and the page's `own` data, as the text of a script element.
    pub fn script(&self, own: &Json) -> Value {
        let Self { pieces, replies, questions } = self;
        let all =
            json!({ "pieces": pieces, "replies": replies, "questions": questions, "own": own });
        Value::from_safe_string(all.to_string().replace('<', "\\u003c"))
    }
}
