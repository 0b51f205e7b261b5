## The agent's pane

splitter-steps = 단계 영역의 너비
splitter-runs = 실행 영역의 너비
pane-answer-first = 먼저 터미널에서 에이전트의 질문에 답하세요.
pane-at-work = 에이전트가 작업 중입니다.
pane-occupied = 터미널을 보세요. 폴더를 신뢰하는지(Trust) 물으면 화살표 키로 Yes를 고르세요. 열린 창은 Esc로 닫습니다.
pane-agent = 에이전트
pane-open-folder = 폴더 열기
pane-mode = 에이전트에게 허용할 범위
pane-start = 시작
pane-stop = 중지
pane-stale-conversation = 파일은 되돌렸지만, 에이전트는 그 사실을 모릅니다.
pane-start-fresh = 새 대화 시작
pane-renamed = 폴더 이름이 바뀌었습니다.
pane-renamed-to = 지금은 { $path }입니다.
pane-follow = 이력을 옮겨 그 폴더에서 계속
pane-gone = 폴더가 원래 자리에 없습니다.
pane-gone-way-out = 폴더를 옮겼다면 지금 위치를 알려 주세요. 이력도 그대로 이어집니다.
pane-it-is-here = 이 위치로 지정
pane-bring-back = 스냅샷에서 복원…
pane-not-running = 에이전트(agent)가 꺼져 있습니다. 지시를 보내면 시작됩니다.
pane-ready = 에이전트가 준비되었습니다. 지시를 보내기 전에 매번 스냅샷을 저장합니다. 터미널에서 나오려면 F6을 누르세요.
pane-working = 에이전트가 작업 중입니다. 멈추려면 터미널에서 Esc를 누르세요.
pane-asking = 에이전트가 묻고 있습니다. 터미널에서 Enter는 “Yes”, Esc는 “No”입니다.
pane-curtain = 에이전트의 화면이 여기에 나타납니다.
pane-rehearsal = 지금은 리허설(rehearsal)입니다. { $agent }{ JOSA($agent, "은") } 실제로 작동합니다. 모델만 대본대로 답하는 연습용으로 바뀌며, 비용은 들지 않습니다.
pane-instruction = 지시
pane-instruction-placeholder = 여기나 터미널에 지시를 입력하세요
pane-send = 보내기

## The timeline

timeline-runs = 실행
timeline-empty = 실행(run)마다 카드가 하나씩 생깁니다. 카드에는 바뀐 것, 거부된 것, 든 비용이 나옵니다.
timeline-running = 실행 중…
timeline-changes-so-far = 지금까지 바뀐 것
timeline-earlier = 이전 이력 보기
timeline-snapshots = 모든 스냅샷…
timeline-start-over = 폴더를 처음 상태로 복원
timeline-start-over-meaning = 수업에서 처음 만든 상태로 폴더를 복원합니다. 이 복원도 되돌릴 수 있습니다.
timeline-undo = 이 실행 되돌리기
timeline-undo-rest = 나머지도 되돌리기
timeline-redo = 다시 적용
timeline-take-back = 되돌리기
timeline-keep = 기록장에 남기기…
timeline-outside-runs = 실행과 별개로 바뀐 것
timeline-left-alone = { $path }{ JOSA($path, "은") } 그대로 두었습니다.

## A run's card

card-snapshots-cleared = 스냅샷을 정리했으므로 이 실행은 되돌릴 수 없습니다.
card-see-whole = 실행 전체 보기
card-show-change = 바뀐 내용 보기
card-more-changes = 외 { $count }건…
card-lost = 파일 { $lost }개 내용 사라짐
card-no-copy = 이 실행으로 파일 { $lost }개의 원래 내용 일부 또는 전부가 폴더에서 사라졌습니다.
card-copy-in-snapshot = 되돌리면 다시 살아납니다.
card-in-no-snapshot = { $path }{ JOSA($path, "은") } 스냅샷에 담지 못했습니다.

## What changed, in full

comparison-title = 바뀐 것
comparison-show-more = 더 보기
comparison-remove-again = 추가된 파일 삭제
comparison-put-back = 원래대로 되돌리기
comparison-lost = 내용 사라짐
comparison-before = 바뀌기 전
comparison-after = 바뀐 후
comparison-no-file = 파일 없음
comparison-unchanged = 바뀌지 않은 { $lines }줄
comparison-row = 행
comparison-row-removed = { $number }행(삭제됨)
comparison-row-added = { $number }행(추가됨)

## Going back

back-restoring = 복원 중…
back-these-too = 이것도 되돌릴까요?
back-tick = 되돌릴 것을 선택하세요. 선택하지 않은 것은 지금 그대로 둡니다. 무엇을 선택하든 현재 상태를 먼저 저장합니다.
back-go-on = 계속
back-except = 일부를 빼고 복원했습니다
back-left-alone = 아래 항목은 그대로 두었습니다.
back-snapshots = 스냅샷(snapshot)
back-whole-folder = 시점을 고르면 폴더 전체가 그 상태로 복원됩니다. 현재 상태를 먼저 저장하므로 복원도 되돌릴 수 있습니다.
back-to-this = 이 시점으로 복원

## The runs of one trial

trial-runs-what-it-did = 한 일
trial-runs-never-started = 에이전트가 시작되지 않았습니다.
trial-runs-cut-off = 마지막 스냅샷을 저장하기 전에 실행이 끊겼습니다.
pane-own-account = 내 { $agent } 계정으로 실행합니다.
comparison-part-removed = 일부 사라짐
comparison-unchanged-paragraphs = 바뀌지 않은 문단 { $count }개
comparison-sheet = “{ $sheet }” 시트
card-more-in-file = 외 { $count }곳
card-comparing = 비교하는 중…
