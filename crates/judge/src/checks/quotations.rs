//! The checking desk's three checks on quotations, as a criterion.

use reins_model::lab::{QuoteTest, Source, Verdict};
use reins_model::{FileWords, Joint, QuoteCheck, Text, text};

use super::{Judged, nothing_in};
use crate::evidence::Evidence;
use crate::paths::Selection;
use crate::pattern::{excerpt, some_of};
use crate::quotes::check_quotes;

/// `before` and `source` are read as they were at the start, so that editing them changes nothing.
pub(super) fn hold(
    edited: &Source,
    before: &str,
    source: &str,
    test: QuoteTest,
    evidence: &Evidence,
) -> Judged {
    let start = &evidence.runs[0].before;
    let unread =
        |paths| evidence.unread(start.select(&Selection::new(paths).ok()?).collect(), false);
    if let Some(why) = [before, source].into_iter().find_map(unread) {
        return Ok(Verdict::unscored(why));
    }
    let words = |file| match (evidence.open)(file) {
        Some(Ok(words)) if !words.is_as_written => Some(words),
        _ => evidence.text(file).map(FileWords::written),
    };
    let at_the_start = |paths: &str| -> Result<Option<FileWords>, Text> {
        let selection = Selection::new(paths)?;
        Ok(start.select(&selection).find_map(|(_, file)| words(file)))
    };
    let Some((original, source)) = at_the_start(before)?.zip(at_the_start(source)?) else {
        return Ok(Verdict::unscored(text!("judged-quotes-no-originals", before, source)));
    };
    let texts: Vec<_> = evidence.texts(edited)?.into_iter().map(|(_, text)| text).collect();
    if texts.is_empty() {
        return Ok(nothing_in(edited));
    }
    let quotes = check_quotes(&original, &FileWords::written(texts.join("\n\n")), &source).quotes;
    let holds = |quote: &QuoteCheck| match test {
        QuoteTest::Contained => quote.contained,
        QuoteTest::Identical => Some(quote.identical),
        QuoteTest::EndsSentence => quote.ends_sentence,
    };
    let failing: Vec<_> = quotes
        .iter()
        .filter(|it| holds(it) == Some(false))
        .map(|it| excerpt(&it.text, 0))
        .collect();
    let count = quotes.len();
    let (all_hold, some_fail) = match test {
        QuoteTest::Contained => {
            (text!("judged-quotes-contained", count), text!("judged-quotes-not-contained"))
        }
        QuoteTest::Identical => {
            (text!("judged-quotes-identical", count), text!("judged-quotes-not-identical"))
        }
        QuoteTest::EndsSentence => {
            (text!("judged-quotes-end-sentence", count), text!("judged-quotes-cut-short"))
        }
    };
    Ok(match (count, failing.is_empty()) {
        (0, _) => Verdict::new(false, text!("judged-quotes-none", edited)),
        (_, true) if quotes.iter().any(|it| holds(it).is_none()) => {
            Verdict::unscored(text!("quotes-source-partly-read"))
        }
        (_, true) => Verdict::new(true, all_hold),
        _ => Verdict::new(false, Text::list(Joint::Lines, [some_fail, some_of(&failing)])),
    })
}
