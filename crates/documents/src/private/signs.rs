//! What personal data looks like, and what it is called.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;
use reins_model::PrivateKind::{self, *};

use crate::secrets::{self, Sensitive, pattern};

const SURNAMES: &str = "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민나진지엄채원천방공현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용";
/// Those of which given names are commonly made.
const SYLLABLES: &str = "가강건결겸경관광교구국권규균근금기길나남다담대덕도동두라란람랑래련렬령례록론루리린림만명모무문미민배범별병보복봄봉비빈빛산삼상새서석선설섭성세소솔송수숙순슬승시식신아안애양언엽연열영예오옥온완용우욱운웅원월유윤율은을응의이익인일임자재전정제조종주준중지진찬창채천철초춘충치태택하학한해행향헌혁현형혜호홍화환회효훈휘희";

static HEADINGS: LazyLock<[(PrivateKind, Regex); 7]> = LazyLock::new(|| {
    [
        (ResidentNumber, "주민(?:등록)?(?:번호|no)|외국인등록번호|^(?:rrn|ssn)$|resident.?(?:reg|n[ou])|socialsecurity"),
        (Phone, "전화번호|휴대|핸드폰|연락처|^전화$|phone|mobile|^tel$|^h\\.?p$"),
        (BirthDate, "생년|생일|출생일|birth.?da|of.?birth|^dob$"),
        (Account, "계좌|입금처|카드번호|iban|account.?n[ou]|card.?n[ou]"),
        (Key, "비밀번호|비번|암호|패스워드|passw|^pwd?$|api.?key|secret"),
        (Address, "주소|거주지|배송지|자택|address"),
        (Name, "성명|성함|(?:full|first|last|given|family|sur).?name"),
    ]
    .map(|(kind, words)| (kind, pattern(words)))
});

static IN_TEXT: LazyLock<[(PrivateKind, Regex); 4]> = LazyLock::new(|| {
    [
        (Address, r"[가-힣]+[시군구] (?:[가-힣]+[읍면] )?[가-힣0-9]+(?:[로길] ?[0-9]+|[동리] [0-9]+-[0-9]+)(?:[^0-9%명건원개년]|$)|[가-힣0-9]+동 [0-9]+-[0-9]+ .{1,12}[0-9]호"),
        (Account, r"(?:은행|뱅크|카뱅|농협|국민|신한|우리|하나|기업|우체국|새마을|계좌(?:번호)?)[\t :)/]{0,3}(?:[0-9]{2,6}-[0-9]{2,6}-[0-9-]{5,10}|[0-9]{11,14})|(?-u:\b)[3-69][0-9]{3}(?:[- ][0-9*]{4}){3}(?-u:\b)"),
        (BirthDate, r"생\s*년\s*월\s*일[\t :]{1,4}[0-9]{2,4}[-./년 ]*[0-9]{1,2}[-./월 ]*[0-9]{1,2}"),
        (Name, r"(?:성 *명|성함|이름|담당자?|신청인|예금주) ?[\t:] *(?<name>[가-힣]{3})(?:[^가-힣]|$)"),
    ]
    .map(|(kind, form)| (kind, pattern(form)))
});

pub(super) fn kind_headed(heading: &str) -> Option<PrivateKind> {
    let heading = heading.replace(char::is_whitespace, "").to_lowercase();
    HEADINGS.iter().find(|(_, words)| words.is_match(&heading)).map(|it| it.0)
}

/// Made as Korean names commonly are. So is many another word.
pub(super) fn could_be_name(text: &str) -> bool {
    let letters: Vec<_> = text.trim().chars().take(5).collect();
    (2..=4).contains(&letters.len())
        && SURNAMES.contains(letters[0])
        && letters[1..].iter().all(|it| SYLLABLES.contains(*it))
}

/// Has three syllables too, and does not end as the headings of a table often do.
pub(super) fn is_name(text: &str) -> bool {
    let is_heading = text.ends_with(['자', '원', '일', '명', '서', '도', '율'])
        && !text.starts_with(['김', '박', '최', '윤']);
    could_be_name(text) && text.trim().chars().count() == 3 && !is_heading
}

/// What can be known by its own form, wherever it stands.
pub(super) fn counted_in(text: &str) -> BTreeMap<PrivateKind, usize> {
    let detected = secrets::find(text).into_iter().map(|(_, kind)| match kind {
        Sensitive::Key => Key,
        Sensitive::Email => Email,
        Sensitive::ResidentNumber => ResidentNumber,
        Sensitive::Phone => Phone,
    });
    let formed = IN_TEXT.iter().flat_map(|(kind, form)| {
        let found = form.captures_iter(text);
        found
            .filter(|it| it.name("name").is_none_or(|it| could_be_name(it.as_str())))
            .map(|_| *kind)
    });
    let mut counts = BTreeMap::new();
    detected.chain(formed).for_each(|kind| *counts.entry(kind).or_default() += 1);
    counts
}
