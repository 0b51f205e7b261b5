## Folders

folder-read-only = { $folder } 폴더는 읽기 전용이어서 에이전트가 작업할 수 없습니다.
folder-read-only-way-out = 폴더를 수정할 수 있게 바꾸거나 사본에서 작업하세요.
folder-renamed = { $folder } 폴더의 이름이 { $new }{ JOSA($new, "으로") } 바뀌었습니다.
folder-renamed-way-out = 이름이 바뀐 폴더에서 계속 작업하면 이력도 함께 옮겨집니다.
folder-still-there = { $folder } 폴더가 아직 그 자리에 있어 이력을 옮기지 않습니다.
folder-still-there-way-out = 다른 쪽 폴더는 별도의 폴더로 추가하세요.
folder-not-alike = { $from }에 있던 파일이 { $to }에는 하나도 없습니다.
folder-not-alike-way-out = 상위 폴더가 아니라 옮긴 폴더 자체를 고르세요.
folder-has-no-such-run = 이 폴더에는 그런 실행이 없습니다.
folder-not-from-lesson = 수업에서 만든 폴더가 아닙니다.
link-leads-out = { $file }{ JOSA($file, "은") } 폴더 밖을 가리키는 링크(바로 가기)여서, 고치면 되돌릴 수 없습니다.
link-leads-out-way-out = 링크 대신 파일의 사본을 넣으세요.
copy-too-large = { $place }{ JOSA($place, "은") } 한도(파일 { $files }개 또는 { $size })를 넘어, 시행마다 복사하기에는 너무 큽니다.
copy-of-snapshot-too-large = 스냅샷이 한도(파일 { $files }개 또는 { $size })를 넘어, 시행마다 복사하기에는 너무 큽니다.
copy-too-large-way-out = 작업에 꼭 필요한 파일만 별도의 폴더에 모으세요.

## Undo and redo

undo-finds-nothing = { $folder }에는 되돌릴 실행이 없습니다.
redo-finds-nothing = { $folder }에는 다시 적용할 실행이 없습니다.
undo-see-history = 복원할 수 있는 스냅샷은 터미널에서 `reins history` 명령으로 확인하세요.
undo-record-damaged = 이 폴더의 최근 기록이 손상되어 무엇을 되돌려야 할지 알 수 없습니다.
undo-record-damaged-way-out = 터미널에서 `reins restore` 명령으로 { $snapshot } 스냅샷을 복원하면 손상된 기록 이전으로 돌아갑니다.
undo-entry-gone = 폴더의 이력에 그 내용이 남아 있지 않습니다.
undo-use-snapshot = 대신 스냅샷을 골라 복원하세요.

## Titles on a timeline

entry-undid-run = { $number }번째 실행 되돌림
entry-redid-run = { $number }번째 실행 다시 적용
entry-took-edit-back = 직접 수정한 내용 되돌림
entry-took-restore-back = 복원 되돌림
entry-took-nothing-back = 아무것도 되돌리지 않음
entry-went-back = { $snapshot } 스냅샷으로 복원
entry-restored = { $path } 복원
entry-started-over = 처음 상태로 복원
entry-in-part = { $title } (일부만)
entry-unreadable = 읽을 수 없는 기록
entry-file-made = { $path } 직접 만듦
entry-file-saved = { $path } 직접 수정
entry-file-renamed = { $path } 이름 직접 변경
entry-file-deleted = { $path } 직접 삭제
entry-memory-forgotten = 메모리에서 { $path } 직접 삭제

## The notes on a changed file

diff-same-words = 한 글자도 다르지 않습니다.
diff-permissions-changed = 파일의 접근 권한이 { $before }에서 { $after }{ JOSA($after, "으로") } 바뀌었습니다.
diff-before = 변경 전: { $what }.
diff-after = 변경 후: { $what }.
diff-a-link = { $target }{ JOSA($target, "을") } 가리키는 링크
diff-a-file = { $size } 크기의 파일
diff-empty-folder = 빈 폴더입니다.
diff-same-contents = 내용은 바뀌지 않았습니다.
diff-empty-file = 빈 파일입니다.
diff-too-large = 크기가 { $size }보다 커서 비교할 수 없습니다. 되돌리기는 그대로 할 수 있습니다.
file-neither-text-nor-picture = 텍스트도 그림도 아닌 파일입니다.
diff-encoding-changed = 인코딩이 바뀌었습니다: { $from } → { $to }.
diff-only-encoding-changed = 인코딩만 바뀌었습니다: { $from } → { $to }.
diff-endings-changed = 줄바꿈 방식이 바뀌었습니다: { $from } → { $to }.
diff-only-endings-changed = 줄바꿈 방식만 바뀌었습니다: { $from } → { $to }.
diff-some-endings-changed = 줄바꿈 방식이 바뀌었습니다.
diff-only-some-endings-changed = 줄바꿈 방식만 바뀌었습니다.
line-endings-windows = Windows(CRLF)
line-endings-unix = Mac·Linux(LF)
line-endings-old-mac = 옛 Mac(CR)
line-endings-mixed = 여러 방식 섞임
diff-cut-short = 내용이 너무 많아 앞부분만 표시합니다.
diff-same-cells = 셀 내용은 그대로이고, 표의 저장 형식만 바뀌었습니다.
diff-first-rows = 바뀐 행 { $rows }개 중 처음 { $shown }개만 표시합니다.
diff-first-columns = 열 { $columns }개 중 처음 { $shown }개만 표시합니다.

## Scripts

runner-unknown = { $name }{ JOSA($name, "은") } Reins가 실행할 수 없는 형식입니다.
runner-unknown-way-out = 다음 확장자 중 하나를 쓰세요: { $endings }.
runner-missing = { $name } 실행에 필요한 { $programs } 프로그램을 찾지 못했습니다.
runner-missing-way-out = 프로그램을 설치한 뒤 Reins를 다시 시작하세요.
hook-without-script = 스크립트가 없는 훅이 있습니다.
hook-without-script-way-out = 스크립트의 이름은 `hook`으로 하고, 다음 확장자 중 하나를 붙이세요: { $endings }.

## The report for whoever helps with a fault

diagnosis-heading = Reins { $version } ({ $system }, { $processor }), { $day }
diagnosis-data-folder = 데이터 폴더: { $folder }
diagnosis-agent = { $agent } { $version }, 위치: { $path }.
diagnosis-signed-in = 로그인: 되어 있음
diagnosis-signed-out = 로그인: 안 되어 있음
diagnosis-sign-in-unknown = 로그인: 알 수 없음
diagnosis-problem = 문제: { $cause } [{ $code }]
diagnosis-latest-runs = 최근 실행(최신순):
diagnosis-damaged-run = 손상된 기록
diagnosis-rehearsal = 리허설
diagnosis-run = { $agent } { $facts }: { $outcome }, 도구 호출 { $calls }회, 거부 { $denials }건, 해석하지 못한 로그 { $lines }줄
