## The course

course-about = 수업마다 한 페이지 분량의 글을 읽고, 30분 동안 실습하고, 만든 것의 허점을 찾아봅니다. 그런 다음 모임에서 결과를 비교합니다. 여기 나오는 진도에는 리허설로 마친 단계도 포함됩니다.
course-steps-done = { $all }단계 중 { $done }단계 완료
screen-open = 열기
screen-remove = 빼기…
course-remove-question = 이 수업을 뺄까요?
course-remove-consequences = 연습 폴더와 결과는 그대로 남으며, 수업을 다시 추가하면 다시 보입니다.
course-remove-confirm = 빼기
offer-title = 모임에서 직접 만든 수업
offer-about = 수업이 든 폴더를 고르세요. 추가하기 전에 그 수업이 무엇을 실행하는지 먼저 보여 줍니다.
offer-read = 내용 확인
offer-no-programs = 이 수업에는 따로 실행하는 프로그램이 없습니다. 그래도 에이전트는 수업에 든 지시와 규칙을 따르므로, 지시를 보내기 전에 하나씩 읽어 보세요.
offer-programs = 아래 프로그램이 이 컴퓨터에서 내 계정의 권한으로 실행되며, 연습 폴더 밖에서 바뀐 것은 되돌릴 수 없습니다. 만든 사람을 믿을 수 있을 때만 추가하세요.
offer-replaces = 기존의 “{ $title }” 수업이 이 수업으로 교체됩니다.
offer-add = 이 수업 추가
offer-leave = 추가 안 함

## My folders

own-folders-title = 내 작업에 에이전트를 쓰고, 필요하면 되돌리기
own-folders-about = 지시를 보내기 전에 매번 스냅샷(snapshot)을 저장하며, Reins는 폴더 안에 아무 파일도 추가하지 않습니다. 에이전트가 읽은 내용은 모두 에이전트를 만든 회사로 전송되므로, 이번 작업에 필요한 것만 든 폴더를 고르세요.
own-folders-add = 추가
own-folders-first-snapshot = 첫 스냅샷 저장 중…
own-folders-empty = 추가한 폴더가 여기에 나옵니다.
own-folders-work-here = 여기서 작업

## My experiments

own-experiments-title = 내 작업으로 실험(experiment)하기
own-experiments-about = 한 번 잘된 것은 우연일 수 있습니다. 무엇을 성공으로 볼지 먼저 정한 뒤, 규칙 파일이나 스킬 같은 구성 요소를 넣었을 때와 뺐을 때로 나누어 같은 작업을 반복해 보세요. 작업은 매번 폴더를 새로 복사해서 합니다.
own-experiments-build = 실험 만들기
own-experiments-empty = 만든 실험이 여기에 나옵니다.
own-experiments-back = 목록으로
own-experiments-change = 수정
own-experiments-delete = 삭제…
own-experiments-delete-question = 이 실험을 삭제할까요?
own-experiments-delete-consequences = 실험과 모든 결과가 완전히 삭제됩니다. Reins의 데이터 폴더 밖에 있는 것은 건드리지 않습니다.
own-experiments-delete-confirm = 삭제

## Spending

sums-empty = 아직 실제 실행이 없습니다. 리허설은 비용이 들지 않으므로 여기에 넣지 않습니다.
sums-estimates = API 요금으로 환산한 추정값입니다.
sums-export = CSV로 내보내기…
sums-by-day = 날짜별
sums-by-lesson = 수업별
sums-by-model = 모델별
sums-day = { $year }년 { $month } { $day }일
sums-runs = 실행 횟수
sums-and-unknown = { $dollars }, 비용을 모르는 실행 { $runs }회
outside-logs-title = Reins 밖에서 만든 로그
outside-logs-choose = 로그 선택…
outside-logs-about = 실행 또는 대화 한 건이 기록된 로그 파일을 이 창에 끌어다 놓으면 내용을 볼 수 있습니다. 사용량에는 더하지 않습니다.
outside-logs-remove-question = 이 로그를 Reins에서 뺄까요?
outside-logs-remove-consequences = 원본 파일은 그대로 남습니다.

## Settings

settings-rehearse = 리허설(rehearsal)
settings-rehearse-meaning = 에이전트는 실제로 작동합니다. 모델만 이 컴퓨터 안에서 대본대로 답하는 연습용으로 바뀝니다. 비용이 들지 않으며, 단계는 “완료”가 아니라 “리허설 완료”로 표시됩니다.
settings-rehearse-switching = 켜거나 끄면 열려 있는 대화가 끝납니다.
settings-rehearse-stays-on = 에이전트에 로그인하기 전에는 끌 수 없습니다. 로그인 방법은 0과에 있습니다.
settings-agents = 에이전트(agent)
agents-not-found = 찾지 못함
agents-found = 찾음
agents-signed-out = 로그인 안 됨
agents-signed-in = 로그인됨
agents-look-again = 다시 찾기
settings-agent-version = 버전은 { $version }이고, { $path }에 있습니다.
settings-work-with = { $agent } 사용
settings-agent-path = 프로그램 경로
settings-agent-path-placeholder = 경로(자동으로 찾지 못할 때)
settings-model = 모델
settings-model-placeholder = 모델(기본 모델이 아닐 때)
settings-looks = 화면
settings-colours = 색상
settings-zoom = 확대·축소(단축키: Ctrl 또는 ⌘와 +, −)
settings-terminal-text = 터미널 글자 크기
settings-pixels = { $size }px
settings-practice-home = 연습 폴더 위치
settings-practice-home-is = 새 연습 폴더는 { $folder }에 만듭니다. 이미 있는 폴더는 옮기지 않습니다.
settings-space = 스냅샷(snapshot)이 차지하는 공간
settings-snapshots-are-in = 스냅샷은 { $folder }에 보관합니다.
settings-no-snapshots = 아직 스냅샷이 없습니다.
settings-snapshots = 스냅샷 { $count }개
settings-forget = 이력 삭제…
settings-forget-question = { $name }의 이력을 삭제할까요?
settings-forget-consequences = 이 폴더의 스냅샷, 실행, 로그가 완전히 삭제되고, 그 실행으로 마친 단계의 완료 표시도 없어집니다. 폴더 자체는 건드리지 않습니다.
settings-forget-confirm = 이력 삭제
settings-trouble = 문제가 생겼을 때
settings-report-about = 도와줄 사람에게 보여 줄 보고서입니다. 버전, 발생한 문제, 최근 실행이 어떻게 끝났는지가 담깁니다. 지시, 답변, 파일은 담지 않으며 내 이름과 비밀 키(API 키 등)는 지웁니다. Reins는 이 보고서를 어디에도 보내지 않습니다.
settings-report-show = 보고서 보기
settings-report-save = 저장…
