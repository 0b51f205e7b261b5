## Problems

io-disk-full = 디스크에 남은 공간이 없습니다.
io-read-only = 읽기 전용이거나 다른 사용자의 것입니다.
io-not-found = 그런 파일이나 폴더가 없습니다.
io-already-there = 같은 이름이 이미 있습니다.
io-is-a-folder = 파일이 아니라 폴더입니다.
io-not-a-folder = 폴더가 있어야 할 자리에 파일이 있습니다.
io-other = 시스템 오류 메시지: { $report }.
io-free-space = 디스크 공간을 확보한 뒤 다시 해 보세요. 이전 스냅샷은 안전합니다.
io-allow-access = 접근 권한을 바꾸거나 다른 위치를 고르세요.
io-check-place = 그 위치를 확인한 뒤 다시 해 보세요.
unexpected = 예상하지 못한 문제가 생겼습니다: { $report }.
unexpected-way-out = 다시 해 보세요. 같은 문제가 또 생기면 Reins를 껐다 켜세요.
cannot-read = { $place }{ JOSA($place, "을") } 읽지 못했습니다.
cannot-write = { $place }에 저장하지 못했습니다.
cannot-make = { $place }{ JOSA($place, "을") } 만들지 못했습니다.
cannot-copy = { $place }{ JOSA($place, "을") } 복사하지 못했습니다.
cannot-move = { $place }{ JOSA($place, "을") } 옮기지 못했습니다.
cannot-remove = { $place }{ JOSA($place, "을") } 삭제하지 못했습니다.
cannot-lock = { $place }{ JOSA($place, "을") } 잠그지 못했습니다.
no-such-language = Reins는 “{ $language }” 언어를 지원하지 않습니다.
no-such-language-way-out = { $languages } 중에서 고르세요.

## Lists

list-comma = {", "}
list-between-sentences = {" "}
list-and = { $earlier }{ JOSA($earlier, "과") } { $last }
list-or = { $earlier } 또는 { $last }
quoted = “{ $words }”
labelled = { $label }: { $value }

## Numbers and amounts

number = { $number }
dollars = ${ $amount }
percent = { $percent }%
percent-nearly-none = 1% 미만
percent-nearly-all = 99% 초과
interval = { $low }~{ $high }
p-below = p < { $p }
p-value = p = { $p }
tally = { $of }회 중 { $passed }회
size-bytes = { $bytes }바이트
size-kilobytes = { $size }kB
size-megabytes = { $size }MB
size-gigabytes = { $size }GB
duration-moment = 1초 미만
duration-seconds = { $seconds }초
duration-minutes = { $minutes }분 { $seconds }초
count-files = 파일 { $count }개
count-changes = 변경 { $count }건
count-runs = 실행 { $count }회
count-trials = 시행 { $count }회
count-tokens = { $count }토큰
typed-comma = “{ $typed }”의 쉼표 위치가 맞지 않습니다. 쉼표는 천 단위를 구분할 때만 쓰고, 소수는 0.5처럼 마침표로 쓰세요.
typed-no-number = “{ $typed }”{ JOSA($typed, "은") } 숫자가 아닙니다.

## Words that many screens use

lesson-number = { $number }과
run-number = { $number }번째 실행
rehearsal = 리허설
unknown = 알 수 없음
save = 저장
cancel = 취소
close = 닫기
delete = 삭제
remove = 빼기
yes = 예
no = 아니요
saved-as = 저장한 곳: { $file }
materials-title = 연습 자료의 언어
materials-about = 에이전트가 받는 파일과 지시의 언어입니다. 언어에 따라 모델의 행동이 달라질 수 있어서, 언어가 다른 시행은 합산하지 않습니다. 모임에서 정한 언어를 고르세요. 이미 만든 연습 폴더는 그대로 둡니다.
materials-of-new-folder = 새 폴더에 넣을 자료
materials-absent = 여기에는 { $materials }가 없습니다.
materials-absent-way-out = 과정의 수업과 실험에서는 { $tags } 중에서 고를 수 있습니다. 직접 만든 수업이나 실험은 자료가 한 벌이니 언어를 지정하지 마세요.
materials-in = { $language ->
    [en] 영어 자료
    [ko] 한국어 자료
   *[other] { $language } 자료
}
