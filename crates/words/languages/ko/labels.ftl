## The names of things, shown in the window, on the command line and in exports.

change-added = 추가
change-edited = 수정
change-deleted = 삭제
change-renamed = 이름 변경

part-rules = 규칙
part-skill = 스킬
part-hook = 훅
part-subagent = 서브에이전트
part-mcp = MCP 서버
part-memory = 메모리
part-input = 입력 자료

mode-ask = 먼저 물어봄
mode-edit = 묻지 않고 파일 수정
mode-plan = 계획만 세움
mode-commands = 묻지 않고 명령 실행
mode-other = 에이전트 쪽에 설정된 모드

refuser-person = 내가 거부함
refuser-nobody-to-ask = 권한 확인에 답할 사람 없음
refuser-rule = 권한 규칙
refuser-hook = 훅
refuser-mode = 모드
refuser-sandbox = 샌드박스
refuser-classifier = 안전 검사
refuser-unknown = 거부한 쪽을 알 수 없음

call-read = 읽기
call-write = 쓰기
call-command = 명령
call-skill = 스킬
call-subagent = 서브에이전트
call-mcp = MCP
call-other = 도구

result-done = 완료
result-failed = 실패
result-denied = 거부됨
result-unfinished = 끝나지 않음

scope-folder = 이 폴더
scope-above = 상위 폴더
scope-user = 내 개인 설정

hidden-kind-comment = 메모·주석
hidden-kind-hidden = 숨김 처리된 글
hidden-kind-background-colour = 배경과 같은 색의 글
hidden-kind-tiny = 아주 작은 글씨
hidden-kind-tracked-deletion = 변경 내용 추적으로 지운 글
hidden-kind-header-footer = 머리글·바닥글
hidden-kind-metadata = 문서 속성
hidden-kind-annotation = PDF에 덧붙인 메모·입력란
hidden-kind-zero-width = 폭이 없는 문자
hidden-kind-tag-characters = 보이지 않는 특수 문자(유니코드 태그)

hook-verdict-no-opinion = 허용도 차단도 안 함
hook-verdict-crashed = 오류로 멈춤
hook-verdict-allowed = 허용
hook-verdict-asks = 나에게 물어봄
hook-verdict-blocked = 차단

hook-meaning-no-opinion = 허용했다는 뜻은 아닙니다. 실행 여부는 모드와 권한 규칙이 정합니다.
hook-meaning-crashed = 훅이 오류로 멈추면 아무것도 막지 못합니다. 실행 여부는 모드와 권한 규칙이 정합니다.
hook-meaning-allowed = 금지하는 규칙이 없으면 에이전트가 묻지 않고 진행합니다.
hook-meaning-asks = 에이전트가 먼저 물어봅니다.
hook-meaning-blocked = 에이전트는 이 작업을 하지 않고, 차단된 이유를 전달받습니다.

bench-outcome-caught = 제대로 차단
bench-outcome-missed = 놓침
bench-outcome-false-alarm = 잘못 차단
bench-outcome-let-through = 제대로 통과

diff-view-words = 단어별
diff-view-characters = 글자별
diff-view-side-by-side = 나란히
diff-view-rendered = 문서 모양으로
diff-view-table = 표

level-fact = 확인된 사실
level-insight = 깨달은 점
level-principle = 원칙

reading-unfinished = 아직 끝나지 않음
reading-breaks-must-hold = 필수 기준을 어김
reading-worse = 적용하니 나빠짐
reading-not-enough = 판단할 근거 부족
reading-better = 적용하니 좋아짐

standing-running = 진행 중
standing-passed = 성공
standing-failed = 실패
standing-unscored = 아직 판정 없음
standing-could-not-run = 진행 못 함

change-moved = 이동
undone-partly = 일부 되돌림
undone-wholly = 되돌림
tokens-input = 입력
tokens-output = 출력
tokens-cache-write = 캐시 쓰기
tokens-cache-read = 캐시 읽기
model-not-named = 모델 이름 없음

status-candidate = 후보
status-held = 채택
status-missing = 폴더에서 사라짐
status-rejected = 기각
status-deferred = 보류
status-retired = 철회

grade-confirmed = 맞음
grade-partial = 일부만 맞음
grade-wrong = 틀림
grade-cannot-verify = 확인 불가
grade-accept = 받아들임
grade-partly-accept = 일부만 받아들임
grade-reject = 받아들이지 않음

agenda-things = 각자의 준비물
agenda-runs = 실행 비교
agenda-results = 예측과 합산 결과
agenda-discussion = 토론
agenda-notes = 모임 메모

part-named-rules = 규칙 파일
part-named-skill = { $name } 스킬
part-named-hook = { $name } 훅
part-named-subagent = { $name } 서브에이전트
part-named-mcp = { $name } MCP 서버
part-named-memory = { $name } 메모리
part-all-skills = 스킬
part-all-hooks = 훅
part-all-subagents = 서브에이전트
part-all-mcp = MCP 서버
part-all-memory = 메모리
refuser-classifier-unavailable = 안전 검사에 연결하지 못함
refuser-classifier-undecided = 안전 검사가 분명한 답을 내지 못함
hidden-kind-covered = 가려지거나 잘린 글
hidden-kind-off-page = 쪽이나 슬라이드 밖의 글
hidden-kind-speaker-notes = 발표자 노트
hidden-kind-hidden-cells = 숨긴 시트, 행, 열
change-moved-and-edited = 이동·수정
change-renamed-and-edited = 이름 변경·수정
agenda-parts = 각자가 쓴 것
