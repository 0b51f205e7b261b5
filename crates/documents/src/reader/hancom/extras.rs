//! What both formats keep beside their text.

use crate::ObjectKind;
use crate::reader::findings::Findings;
use crate::reader::unchecked::Unchecked;

/// What Hancom writes into every document, without its spaces.
const EMPTY_SCRIPT: [&str; 3] = [
    "varDocuments=XHwpDocuments;",
    "varDocument=Documents.Active_XHwpDocument;",
    "functionOnDocument_New(){//todo:}",
];

pub fn script(source: &str, findings: &mut Findings) {
    let code: String = source.split_whitespace().collect();
    let code = EMPTY_SCRIPT.iter().fold(code, |code, routine| code.replace(routine, ""));
    if !code.is_empty() {
        findings.object(ObjectKind::Macros, code);
        findings.not_inspected(Unchecked::Scripts);
    }
}
