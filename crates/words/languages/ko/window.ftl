## The frame of the window

language = 언어(Language)
loading = 불러오는 중…
place-course = 전체 과정
place-glossary = 용어집
place-folders = 내 폴더
place-experiments = 내 실험
place-ledger = 기록장
place-spending = 사용량
place-settings = 설정
rail-done = , 완료
rail-looking = 에이전트를 찾는 중…
rail-not-found = { $agent }: 찾지 못함
rail-signed-out = { $agent }: 로그인 안 됨
rail-ready = { $agent }: 준비됨
rail-week = 7일간 API 환산 { $dollars }
rail-week-and-unknown = 7일간 API 환산 { $dollars }, 비용을 모르는 실행 { $runs }회
closing-question = Reins를 닫을까요?
closing-consequences = 에이전트가 하던 실행은 바로 멈추며, 나중에 되돌릴 수 있습니다. 실험은 이미 마친 시행이 저장되어 있어 나중에 이어서 할 수 있습니다. 다만 실험에서 진행 중이던 시행은 사라지고, 거기에 든 비용은 돌려받지 못합니다.
closing-confirm = 작업 멈추고 닫기
toast-ok = 확인
work-copying = 파일 복사 중: { $copied } / { $all }
work-snapshot = 스냅샷 저장 중: { $copied } / { $all }
work-scoring = 판정 중: 시행 { $total }회 중 { $done }회

## Small parts of many screens

rehearsal-meaning = 리허설(rehearsal)에서도 에이전트는 실제로 작동합니다. 모델만 대본대로 답하는 연습용으로 바뀝니다. 계정이 필요 없고 비용도 들지 않습니다.
progress-rehearsed = 리허설 완료
progress-done = 완료
folder-field-choose = 폴더 선택…
folder-field-path = 폴더 경로
folder-field-placeholder = 또는 경로를 직접 입력
theme-system = 시스템 설정대로
theme-light = 밝게
theme-dark = 어둡게
month = { $month }월
when = { $month } { $day }일 { $time }
when-in-year = { $year }년 { $month } { $day }일 { $time }

## The terminal and the glossary

terminal-input = 터미널 입력
terminal-link = Ctrl이나 ⌘ 키를 누른 채 클릭하면 열립니다: { $address }
glossary-name = { $name }({ $english })
glossary-none = 검색어와 일치하는 용어가 없습니다.
glossary-search = 검색
glossary-search-hint = 용어나 뜻으로 검색
weekday = { $weekday ->
        [1] 월요일
        [2] 화요일
        [3] 수요일
        [4] 목요일
        [5] 금요일
        [6] 토요일
       *[0] 일요일
    }
day-today = 오늘
day-dated = { $month } { $day }일 { $weekday }
day-dated-in-year = { $year }년 { $month } { $day }일 { $weekday }
place-help = 도움말
