## The tabs of the instruments

rack-agent = 에이전트
rack-files = 파일
rack-loadout = 불러오는 내용
rack-hooks = 훅
rack-memory = 메모리
rack-checking = 대조
rack-permissions = 권한
rack-scanner = 숨은 글 검사

## Files

tree-empty = 아직 파일이 없습니다.
tree-choose = 읽거나 고칠 파일을 고르세요.
tree-new-name = 새 파일의 이름
tree-new-placeholder = 새 파일의 이름
tree-add = 추가
tree-cut = 파일이 많아 일부만 표시합니다.
editor-file-gone = { $path } 파일이 없어졌는데, 고친 내용은 아직 저장하지 않았습니다.
editor-make-again = 고친 내용으로 다시 만들기
editor-discard-orphan = 버리기
editor-not-saved = 저장 안 됨
editor-picture = 그림
editor-text = 파일 내용
editor-new-name = 새 이름
editor-use-name = 이 이름으로 변경
editor-can-take-back = 바꾼 내용은 모두 이 폴더의 이력에 남으며 되돌릴 수 있습니다.
editor-discard = 고친 내용 버리기
editor-save-as-utf8 = UTF-8로 저장
editor-rename = 이름 변경…
editor-forget = 메모리에서 삭제

## What loads

loads-at-line = , { $line }번째 줄
loads-no-finding = 이 파일들에서 문제를 찾지 못했습니다.
loads-title = 이 폴더에서 { $agent }{ JOSA($agent, "이") } 불러올 내용
loads-nothing = 규칙 파일, 스킬(skill), 서브에이전트(subagent), 훅(hook), MCP 서버가 하나도 없습니다.
loads-part = 구성 요소
loads-from = 위치
loads-lines = 줄 수
loads-tokens-always = 모델을 호출할 때마다 드는 토큰(token)
loads-tokens-on-demand = 사용할 때만 드는 토큰
loads-in-all = 합계(어림값)
loads-rehearsal-home = 리허설에서는 내 개인 설정이 든 홈 폴더 대신 빈 폴더를 읽으므로, 개인 설정은 불러오지 않습니다.
loads-seen-later = 실행하고 나면 실제로 불러온 내용을 로그에서 확인해 여기에 보여 줍니다.
loads-seen-title = { $number }번째 실행에서 실제로 불러온 내용
loads-seen-basis = 에이전트의 로그에 따른 것이며, 에이전트에 기본으로 들어 있는 구성 요소도 포함합니다. 고친 파일은 다음 대화부터 불러옵니다.

## The hook bench

probe-title = 훅(hook)은 어떻게 답할까요?
probe-about = 에이전트가 보내는 것과 똑같은 요청을 훅에 보냅니다. 요청한 작업을 실제로 하지는 않습니다.
probe-no-hook = 이 폴더에는 작업 전에 검사하는 훅이 없습니다. 훅을 만들었는데도 그렇다면 “불러오는 내용” 탭에서 이유를 찾아보세요.
probe-runs-these = 훅에 물어보면 다음 명령이 내 계정의 권한으로 실행됩니다.
probe-kind = 물어볼 작업
probe-kind-command = 명령 실행
probe-kind-write = 파일 쓰기
probe-subject = 명령 또는 파일
probe-text-placeholder = 파일 내용(필요할 때만)
probe-ask = 훅에 물어보기
probe-asking = 물어보는 중…
probe-milliseconds = { $duration_ms }ms
probe-set-title = 위험한 명령과 해롭지 않은 명령
probe-try-set = 기본 명령 모음으로 시험
probe-knows-only = 훅은 미리 적어 둔 형태의 명령만 알아봅니다.
probe-command = 명령
probe-result = 결과
probe-hooks = 훅의 답
probe-time = 걸린 시간

## Memory

remembered-nothing = 이 에이전트에는 Reins가 보여 줄 수 있는 폴더별 메모리(memory)가 없습니다. 메모 파일을 만들고 규칙 파일에 그 파일을 읽으라고 적으면 같은 효과가 납니다. “파일” 탭에서 만들어 보세요.
remembered-index = 에이전트 메모리(memory)의 목차는 대화를 시작할 때마다 불러옵니다
remembered-lines = { $lines }줄(한도 { $most }줄)
remembered-size = { $size }(한도 { $most })
remembered-too-long = 처음 { $lines_loaded }줄만 불러옵니다. 자세한 내용은 주제별 파일로 옮기세요.
remembered-shared-with = 이 메모리를 함께 쓰는 폴더는 { $folders }입니다.
remembered-who-wrote = 작성 내역
remembered-change = { $file } { $change }

## The checking desk

desk-sheet = 대조표
desk-new-sheet = 새 대조표
desk-start-another = 새로 시작…
desk-delete = 이 대조표 삭제…
desk-delete-question = 이 대조표를 삭제할까요?
desk-delete-consequences = 채점한 내용과 메모가 완전히 삭제됩니다.
desk-delete-confirm = 삭제
desk-title = 에이전트가 한 일을 원문과 대조하기
desk-of-changes = 두 글에서 달라진 부분
desk-of-rows = 표의 각 행
desk-table = 표
desk-choose = 선택…
desk-source = 원문
desk-no-source = 없음
desk-marks = 채점 방식
desk-quotations-too = 비교할 두 글에 더해 원문까지 고르면 인용문도 검사합니다.
desk-start = 채점 시작
desk-why = 이유
desk-why-placeholder = 그렇게 본 이유
desk-likeliest = 표시한 부분은 원문에서 가장 비슷한 대목일 뿐이므로, 맞는 곳인지 직접 확인하세요.
desk-quotation = 인용문
desk-in-source = 원문에 있음
desk-same-as-before = 이전과 같음
desk-ends-sentence = 문장 끝까지 인용
desk-holds = 예
desk-does-not-hold = 아니요
desk-quotation-gone = 바뀌거나 없어진 인용문:
desk-cut-quotation = 중간에서 잘린 인용문도 원문에 있는 것으로 나옵니다. 잘리면서 뜻이 달라졌는지는 직접 판단해야 합니다.

## Permissions

permissions-dangers = 함께 있으면 위험한 세 가지 요소
permissions-asks-first = 먼저 물어봄
permissions-open = 열려 있음
permissions-title = 이 폴더에 적용되는 { $agent } 권한(permission) 설정
permissions-from = 출처: { $file }
permissions-only-reads = Reins는 이 설정을 읽기만 합니다. 소속 기관의 설정, 플러그인, 에이전트를 시작할 때 준 옵션은 확인할 수 없으며, 폴더 안에서 무엇이 비공개 자료인지도 알지 못합니다.

## The scanner

scanner-title = 눈에는 안 보이지만 에이전트는 읽는 글이 있을까요?
scanner-about = 마크다운, HTML, 텍스트, Word, Excel, PowerPoint, 한글, PDF 문서를 검사합니다. 검사 결과는 에이전트가 읽지 못하도록 폴더에 저장하지 않습니다.
scanner-document = 문서
scanner-choose = 문서 선택…
scanner-elsewhere = 다른 곳에서 선택…
scanner-none = 숨은 글을 찾지 못했습니다
scanner-none-in-inspected = 검사할 수 있었던 부분에서는 숨은 글을 찾지 못했습니다
scanner-found = 숨은 글 { $count }건
scanner-first-only = 처음 { $shown }건만 표시합니다. 나머지는 { $command } 명령으로 볼 수 있습니다.
scanner-not-inspected = 검사하지 못한 부분이 있습니다.
scanner-write-copy = 보이는 글만 담은 사본 만들기
scanner-give-copy = 에이전트에게는 사본을 주고, 원본은 에이전트가 일하는 폴더 밖에 두세요.
