//! Every name and number here is made up.

use super::*;

fn told(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let one = |it: PrivateFinding| format!("{:?} {} {}", it.kind, it.count, it.columns.join("+"));
    let findings = examine(name, bytes.as_ref()).unwrap().findings;
    findings.into_iter().map(one).collect::<Vec<_>>().join(", ")
}

const SURVEY: &str = "만족도 조사,,,,\n번호,응답자,연락처,주민번호,만족도\n\
    1,김민준,1012345678,9001011234567,-4\n2,이서연,1087654321,8512312345678,=5\n";

#[test]
fn columns_are_known_by_their_headings_or_their_cells_however_the_sheet_was_saved() {
    let expected = "Name 2 응답자, Phone 2 연락처, ResidentNumber 2 주민번호";
    let wide = format!("\u{feff}{}", SURVEY.replace(',', "\t"));
    for bytes in [
        SURVEY.into(),
        SURVEY.replacen(",,,,", "", 1).replace(',', "\t").into(),
        unicode_normalization::UnicodeNormalization::nfd(SURVEY).collect::<String>().into(),
        format!("\u{feff}{}", SURVEY.replace('\n', "\r\n")).into(),
        encoding_rs::EUC_KR.encode(SURVEY).0.into_owned(),
        wide.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        assert_eq!(told("설문.csv", bytes), expected);
    }
}

#[test]
fn a_value_is_never_given_as_a_heading() {
    let rows = "김민준,010-1234-5678\n이서연,010-8765-4321\n";
    assert_eq!(told("a.csv", rows), "Name 2 A, Phone 2 B");
    assert_eq!(told("a.csv", "김민준,1012345678\n이서연,1087654321\n"), "Name 2 A, Phone 2 B");
}

#[test]
fn what_only_looks_like_it_is_let_be() {
    let stock = "이름,바코드,주소,금액\n고구마,8801011234567,https://example.org/1,1000000000\n\
        오징어,8801021234568,https://example.org/2,1050000000\n";
    assert_eq!(told("재고.csv", stock), "");
    assert_eq!(told("양식.txt", "성명: \n주소: \n서울시 전체로 30% 늘었다."), "");
}

#[test]
fn running_text_and_its_tables_are_read_too() {
    let note = "담당: 박지우 (hello@example.org)\n\n| 성명 | 생일 |\n|---|---|\n| Ann Lee | 1990-01-01 |\n";
    assert_eq!(told("메모.md", note), "Name 2 성명, Email 1 , BirthDate 1 생일");
}

#[test]
fn a_copy_has_the_other_columns_and_no_formula() {
    let copies = without_private_columns("설문.csv", SURVEY.as_bytes()).unwrap();
    assert_eq!(str::from_utf8(&copies[0].1).unwrap(), "\u{feff}번호,만족도\n1,-4\n2,'=5\n");
    assert_eq!(told("사본.csv", &copies[0].1), "");
}
