## A bundle that does not open

bundle-left-out = { $file }{ JOSA($file, "은") } 불러오지 않았습니다.
bundle-damaged = 손상되었거나, 덜 복사되었거나, 공유 파일(bundle)이 아닙니다({ $detail }).
bundle-entry-missing = { $entry } 없음
bundle-not-a-file = 파일이 아님
bundle-no-member = 참가자 이름 없음
bundle-damaged-way-out = 복사가 끝날 때까지 기다리거나, 파일을 다시 보내 달라고 하세요.
bundle-newer = 상위 버전의 Reins에서 만든 파일입니다(형식 번호 { $format }).
bundle-newer-way-out = 이 파일을 열려면 최신 Reins를 설치하세요.
bundle-no-such-lesson = { $lesson }과의 공유 파일인데, 이 Reins에는 그 수업이 없습니다.
bundle-no-such-lesson-way-out = 최신 Reins를 설치하거나, “전체 과정” 화면에서 모임의 수업을 추가하세요.
bundle-leads-out = 폴더 바깥을 가리키는 경로가 들어 있습니다({ $path }).
bundle-too-large = 너무 큽니다. 압축을 풀면 { $size }를 넘습니다.
bundle-too-many = 안에 든 파일이 { $most }개를 넘습니다.
bundle-share-again = 보낸 사람에게 Reins에서 다시 공유해 달라고 하세요.
bundle-of-another-lesson = { $wanted }과가 아니라 { $its }과의 공유 파일입니다.
bundle-of-another-lesson-way-out = 한 번에 한 수업씩 비교하세요.
bundle-none-given = 공유 파일을 지정하세요.
bundle-would-not-open = 이대로는 아무도 이 공유 파일을 열 수 없습니다.
bundle-would-not-open-way-out = 실행이나 파일을 몇 개 빼세요.

## The group folder

group-arriving = { $name }{ JOSA($name, "을") } 아직 받는 중입니다.
group-arriving-way-out = 다 받으면 화면에 나타납니다.
group-folder-gone = 모임 폴더 { $folder }{ JOSA($folder, "을") } 찾을 수 없습니다.
group-folder-gone-way-out = 이 폴더를 동기화하는 프로그램을 켜거나, 다른 폴더를 고르세요.
group-no-folder = 모임 폴더를 아직 정하지 않았습니다.
group-no-folder-way-out = “결과 추가”에서 폴더를 정하세요.

## An assignment

assignment-too-large = 과제 파일이라고 하기에는 너무 큽니다.
assignment-not-text = 텍스트 파일이 아닙니다.
assignment-wrong-line = { $line }번째 줄이 잘못되었습니다({ $report }).
assignment-ask-again = 진행자에게 과제를 다시 배정해 달라고 하세요.
assignment-no-such-experiment = { $lesson }과에는 { $experiment } 실험이 없습니다.
assignment-no-such-experiment-way-out = 이 수업의 실험 중에서 고르세요.
assignment-incomplete = 과제에는 조건이 하나 이상, 참가자가 1~{ $most }명 있어야 합니다.
assignment-incomplete-way-out = 빠진 것을 채우세요.
assignment-two-shares = { $member } 님의 몫이 두 번 들어 있습니다.
assignment-two-shares-way-out = 참가자마다 서로 다른 이름을 쓰세요.
assignment-cannot-run = “{ $title }” 조건은 실행할 수 없습니다.
assignment-cannot-run-way-out = 이 조건을 빼거나 다른 에이전트를 고르세요.

## What is offered for sharing. A bundle keeps the title of a ledger entry.

offer-run = { $number }번째 실행: { $start }
offer-rehearsed-run = { $number }번째 실행(리허설): { $start }
offer-attempt = “{ $title }” 실험 회차: { $trials }
offer-rehearsed-attempt = “{ $title }” 실험 회차(리허설): { $trials }
offer-note = “{ $title }”에 쓴 메모
offer-ledger-entry = 기록장 { $id }번 항목: { $question }
offer-file = { $path }({ $size })
offer-run-left-out = 공유에서 뺀 실행의 내용이 들어 있습니다
offer-word-for-word = 주고받은 말이 그대로 들어 있습니다
offer-own-folder = 내 개인 폴더에서 나온 내용입니다
offer-own-experiment = 직접 만든 실험입니다
offer-not-text = 텍스트가 아니어서 이름이나 비밀 키를 지울 수 없습니다

## Sharing, and its preview

sharing-needs-name = 참가자 이름이 필요합니다. { $most }자까지 쓸 수 있습니다.
sharing-needs-name-way-out = 모임에서 알아볼 수 있는 이름을 쓰세요. 별명도 괜찮습니다.
sharing-changed = 미리 보기를 띄운 뒤에 결과가 바뀌었습니다.
sharing-changed-way-out = 미리 보기를 다시 살펴본 뒤 공유하세요.
sharing-only-name = 지금은 이름만 공유됩니다. 수업의 단계를 먼저 해 보거나, 공유할 항목을 선택하세요.
sharing-files-at-start = 시작할 때 있던 파일
sharing-predicted = 내 예측: { $prediction }
sharing-changed-later = 나중에 바꾼 내용: { $change }
sharing-of-trials = 시행마다 판정, 모델, 시간, 토큰, 비용이 공유됩니다. 시행의 파일과 답변은 이 컴퓨터에만 남습니다.
offer-part = 내가 쓴 것: { $part }
