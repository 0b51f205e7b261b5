## A lesson's folder and steps

progress-home-is-a-file = { $home }{ JOSA($home, "은") } 폴더가 아니라 파일입니다.
progress-home-is-a-file-way-out = 폴더를 고르세요.
progress-no-folder = 이 수업에는 아직 연습 폴더가 없습니다.
progress-no-folder-way-out = 연습 폴더를 먼저 만드세요.
progress-folder-busy = 이 수업의 폴더에서 에이전트가 실행 중입니다.
progress-folder-busy-way-out = 실행이 끝날 때까지 기다리거나 중지하세요.
progress-no-such-step = { $id } 단계가 없습니다.
progress-step-without-instruction = 이 단계에는 보낼 지시가 없습니다.
progress-step-without-writing = 이 단계에는 작성할 내용이 없습니다.
progress-step-without-server = 이 단계에는 연결할 서버가 없습니다.
progress-server-without-command = 서버를 시작할 명령이 없습니다.
progress-no-language = 이 컴퓨터에서 { $names }{ JOSA($names, "을") } 찾지 못했습니다.
progress-no-language-way-out = 없어도 됩니다. “다른 방법으로 마쳤다고 표시”를 누르고 넘어가세요.

## Titles on the timeline

progress-used-example = 완성된 예시를 적용함
progress-used-skeleton = 기본 양식으로 시작함
progress-connected = { $name } 서버를 연결함

## Why a part that the learner wrote does not pass yet

progress-change-and-retry = “파일” 탭에서 고치고 저장한 뒤 다시 해 보세요.
progress-hook-does-not-block = 차단해야 할 “{ $command }” 명령을 훅이 차단하지 못합니다.
progress-hook-does-not-let-through = 통과시켜야 할 “{ $command }” 명령을 훅이 통과시키지 않습니다.
progress-hook-not-registered = 폴더의 설정에 등록되어 있지 않아 이 훅은 실행되지 않습니다.
progress-fault-in-file = { $file }: { $fault }
progress-invalid-json = { $line }번째 줄이 JSON 문법에 맞지 않습니다.
progress-invalid-toml = TOML 문법에 맞지 않습니다.

## A group's own lessons

progress-lesson-changed = 화면에서 확인한 뒤에 수업 내용이 바뀌었습니다.
progress-lesson-changed-way-out = 내용을 다시 확인하세요.
progress-lesson-not-own = { $number }과는 직접 추가한 수업이 아닙니다.
progress-lesson-not-own-way-out = 과정에 원래 들어 있는 수업은 뺄 수 없습니다.

## The things to bring. Bundles keep these.

bring-succeeded = 성공
bring-skill-called = 호출함
bring-no-skill = 호출한 스킬이 없습니다.
bring-cost = { $tokens }, API 요금으로 환산하면 { $cost }, 걸린 시간 { $duration }
bring-unknown-cost = { $tokens }, 비용 알 수 없음, 걸린 시간 { $duration }
bring-unknown-tokens = 토큰 수 알 수 없음
bring-danger-open = 열려 있음
bring-danger-not-open = 먼저 물어봄
bring-settings-of-concern = 다시 살펴볼 것
bring-settings-set = 설정됨
bring-settings = { $topic }: 설정 { $count }개

## `reins course check`. Each fault stands after the name of its step.

walk-step = { $lesson }과 { $step } 단계({ $agent })
walk-ticked-too-early = 단계를 하기도 전에 완료로 표시됩니다.
walk-still-open = 완성된 예시대로 해도 완료로 표시되지 않습니다.
walk-script-unfinished = 대본이 끝까지 진행되지 않았습니다.
walk-call-astray = 대본의 “{ $call }” 요청이 제대로 실행되지 않았습니다.
walk-passes-unwritten = 아무것도 쓰지 않았는데 통과합니다.
walk-silent-failure = 완성된 예시에 겉으로 드러나지 않는 문제가 남아 있습니다. { $finding }
walk-nothing-to-mark = 채점 단계 앞에 실행이 없습니다.
walk-no-proposal = 변경안의 완성된 예시가 없습니다.
walk-no-temporary-folder = 임시 폴더를 만들지 못했습니다.
progress-fault-at = { $line }번째 줄을 보세요: { $start }.
