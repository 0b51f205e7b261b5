## Keeping an exchange

ledger-speaker-person = 사람
ledger-speaker-meeting = { $lesson }과 모임 메모
ledger-suggested-undone = 되돌린 실행입니다.
ledger-suggested-repeated = 전에도 같은 내용을 바로잡아 준 적이 있습니다.
ledger-no-notes = 이 모임에는 기록장에 남길 메모가 없습니다.
ledger-no-notes-way-out = 모임에서 나온 이야기를 먼저 적으세요.
ledger-no-such-run = { $folder }에는 그런 실행이 없습니다.
ledger-no-such-run-way-out = 실행 번호는 폴더마다 1부터 시작합니다.
ledger-builds-on-later = 이 항목보다 먼저 남긴 항목만 바탕으로 삼을 수 있습니다.
ledger-builds-on-later-way-out = 나머지 항목은 선택을 해제하세요.
ledger-caption-incomplete = 항목에는 질문과 배운 점이 있어야 합니다.
ledger-caption-incomplete-way-out = 둘 다 적으세요.

## Proposing a change

ledger-proposal-locked = 변경안을 이미 확정했거나 이미 채택한 항목입니다.
ledger-proposal-locked-way-out = 같은 내용을 기록장에 새 항목으로 다시 남기고, “바탕이 된 항목”에서 이 항목을 고르세요.
ledger-no-folder = 이 항목에는 변경안을 적용할 폴더가 없습니다.
ledger-no-folder-way-out = 폴더를 고르거나, “내 폴더”에서 그 폴더를 다시 여세요.
ledger-change-empty = 변경안이 비어 있습니다.
ledger-change-empty-way-out = 내용을 먼저 적으세요.
ledger-rule-too-long = 규칙은 한 줄이어야 합니다.
ledger-rule-too-long-way-out = 한 줄로 합치거나 스킬로 만드세요.
ledger-bad-name = “{ $name }”{ JOSA($name, "은") } 이름으로 쓸 수 없습니다.
ledger-bad-name-way-out = 영문자와 숫자, 하이픈(-)만 쓰세요.
ledger-bad-permission = 권한 규칙에는 명령의 앞부분 단어만 적을 수 있습니다.
ledger-bad-permission-way-out = git push처럼 적으세요.
ledger-change-there = 폴더에 이미 들어 있는 내용입니다: { $change }.
ledger-change-there-way-out = 폴더에서 먼저 빼거나, 변경안에 다른 이름을 붙이세요.
ledger-jobs-missing = 변경안에는 나아져야 하는 작업과 지장이 없어야 하는 작업이 하나씩은 있어야 합니다.
ledger-jobs-missing-way-out = 빠진 작업과 그 기준을 추가하세요.
ledger-job-empty = 지시가 없는 작업이 있습니다.
ledger-job-empty-way-out = 작업마다 에이전트가 할 일을 적으세요.
ledger-job-captured = “{ $instruction }” 작업을 보고 만든 변경안이므로, 같은 작업으로는 효과를 확인하기 어렵습니다.
ledger-job-captured-way-out = 다른 작업을 적거나, 작업할 파일을 바꾸세요.
ledger-job-file-unnamed = 작업에 쓸 파일에 이름이 없습니다.
ledger-job-file-unnamed-way-out = notes.txt 같은 이름을 붙이세요.
ledger-bad-forecast = 예측 값이 범위를 벗어났습니다.
ledger-bad-forecast-way-out = 상승 폭은 1~100%p, 확률은 100% 이하로 적으세요.
ledger-would-be-unmeasurable = Codex의 시행에는 폴더의 권한 규칙이 적용되지 않아서, 이대로는 측정할 수 없습니다.
ledger-would-be-unmeasurable-way-out = 훅을 쓰거나, 이 항목의 분류를 “원칙”으로 바꾸세요.

## Measuring it

ledger-job-with = 작업 { $number }, 변경안 적용
ledger-job-without = 작업 { $number }, 변경안 미적용
ledger-aim-rises = “{ $aim }” 기준의 충족률이 { $points }%p 이상 오를 확률은 { $percent }%입니다.
ledger-program-since = 폴더에 새로 생긴 것: { $command }
ledger-nothing-to-measure = 이 항목에는 측정할 변경안이 없습니다.
ledger-nothing-to-measure-way-out = 변경안을 먼저 만드세요.
ledger-unmeasurable = Codex의 시행에는 폴더의 권한 규칙이 적용되지 않아서, 이 변경안은 측정할 수 없습니다.
ledger-unmeasurable-way-out = 이 항목의 분류를 “원칙”으로 바꾼 뒤 결정하세요.
ledger-measurement-open = 이 변경안에는 아직 끝나지 않은 측정이 있습니다.
ledger-measurement-open-way-out = 항목을 열어 그 측정을 먼저 마치거나 취소하세요.

## Deciding

ledger-cannot-retire = “{ $now }” 상태인 항목은 철회할 수 없습니다.
ledger-cannot-become = “{ $now }” 상태인 항목은 “{ $next }” 상태로 바꿀 수 없습니다.
ledger-cannot-become-way-out = 채택한 항목은 철회 외의 상태로 바꿀 수 없습니다. 채택하지 않은 항목은 철회할 수 없습니다.
ledger-not-measured = 아직 측정하지 않은 변경안입니다.
ledger-not-measured-way-out = 먼저 측정하세요. 측정 없이 채택할 수 있는 것은 “원칙”으로 분류한 항목뿐입니다.
ledger-holding-needs-reason = 측정 결과가 이 변경안을 뒷받침하지 않으므로, 채택하려면 이유를 남겨야 합니다.
ledger-needs-reason = 나중에 같은 생각을 할 사람을 위해 이유를 남겨야 합니다.
ledger-needs-reason-way-out = 한 문장으로 적으세요.
ledger-rules-not-text = { $file }{ JOSA($file, "은") } 텍스트 파일이 아닙니다.
ledger-rules-not-text-way-out = 일반 텍스트로 저장하세요.
ledger-place-taken = 이름은 같고 내용이 다른 파일이 이미 있습니다: { $file }
ledger-place-taken-way-out = 그 파일의 이름을 바꾼 뒤에 이 항목을 채택하세요.
ledger-edit-held = 기록장 { $entry }번 항목 채택
ledger-edit-retired = 기록장 { $entry }번 항목 철회

## The export. These are Markdown.

ledger-export-title = 기록장(ledger)
ledger-export-kept = { $day }에 남긴 항목입니다. 분류: { $level }. 상태: { $status }.
ledger-export-why = **배운 점:** { $why }
ledger-export-wording = 같은 질문의 다른 표현: { $wording }
ledger-export-builds-on = { $entry }번 항목을 바탕으로 합니다.
ledger-export-speaker = **{ $speaker }:**
ledger-export-change = **변경안:** { $change }
ledger-export-forecast = **예측**({ $day }): { $forecast } 기록장에 남긴 실행에서는 { $tally } 충족했습니다.
ledger-export-brier = 이 예측의 브라이어 점수(Brier score)는 { $score }입니다.
ledger-export-measured = **측정**({ $day }): { $findings }
ledger-export-rehearsal = 리허설입니다.
ledger-export-ruling = **결정: { $status }**({ $day }). { $reason }
