//! The three checks on quotations. They find what changed, and cannot say whether it matters.

mod draft;
mod printing;
mod scripts;
mod source;
#[cfg(test)]
mod tests;

use draft::{block_quotes, inline_quotes};
use printing::spelling;
use reins_model::{FileWords, QuoteCheck, QuoteChecks};
use source::Source;

const STOPS: [char; 4] = ['.', '?', '!', '。'];

#[derive(Clone, Copy)]
enum Prose<'a> {
    Markdown(&'a str),
    /// The visible text of a document, in which nothing is markup. A blank line parts paragraphs,
    /// a line break wrapped lines, and a tab cells.
    Plain(&'a str),
}

pub fn check_quotes(before: &FileWords, after: &FileWords, source: &FileWords) -> QuoteChecks {
    let [before, after, prose] = [before, after, source].map(|it| match it.is_as_written {
        true => Prose::Markdown(&it.text),
        false => Prose::Plain(&it.text),
    });
    let mut checks = check_quotes_in(before, after, prose);
    for quote in
        checks.quotes.iter_mut().filter(|it| !source.is_whole && it.contained == Some(false))
    {
        (quote.contained, quote.ends_sentence) = (None, None);
    }
    checks
}

/// Quotations are the block quotes. In plain text, and where neither draft has one, they are what
/// stands in quotation marks.
fn check_quotes_in(before: Prose, after: Prose, source: Prose) -> QuoteChecks {
    let has_blocks = |draft| matches!(draft, Prose::Markdown(it) if !block_quotes(it).is_empty());
    let goes_by_blocks = has_blocks(before) || has_blocks(after);
    let [before, after] = [before, after].map(|draft| match draft {
        Prose::Markdown(text) if goes_by_blocks => block_quotes(text),
        Prose::Markdown(text) | Prose::Plain(text) => inline_quotes(text),
    });
    let source = Source::new(source);
    let is_among =
        |all: &[String], quote: &str| all.iter().any(|it| spelling(it) == spelling(quote));
    let check = |quote: &String| {
        let ends = source.ends_of(quote);
        QuoteCheck {
            contained: Some(!ends.is_empty()),
            identical: is_among(&before, quote),
            ends_sentence: Some(ends.iter().any(|end| source.ends_sentence(*end))),
            text: quote.clone(),
        }
    };
    let gone = before.iter().filter(|quote| !is_among(&after, quote));
    QuoteChecks { quotes: after.iter().map(check).collect(), gone: gone.cloned().collect() }
}
