## A meeting's topics and slides, in the window and in the exported page

gathering-title = { $number }과 · { $title }
gathering-is-sample = 예시 모임입니다. 참가자는 가상의 인물이고, 실행은 모두 리허설(rehearsal)입니다.
gathering-me = 나
gathering-things = 준비물
gathering-other-runs = 그 밖의 실행
gathering-pooled-experiment = 합산: { $title }
gathering-run-of-member = { $member } · { $number }번째 실행
gathering-to-talk-about = 이야기할 거리
gathering-question = 질문 { $number }
gathering-minutes = { $minutes }분

## The things that were brought

gathering-things-brought = 준비물 { $all }개 중 { $brought }개 완료
gathering-typed-in = 직접 입력
gathering-comes-from-step = “{ $step }” 단계를 하면 채워집니다.
gathering-not-brought = 가져오지 않은 사람: { $members }.
gathering-other-notes = 그 밖의 메모
gathering-more-items = 외 { $count }개
gathering-no-items = 없음

## Answers and files, side by side

gathering-answers = 답변
gathering-no-answer = 답변이 없습니다.
gathering-file-not-there = 만들지 않았거나 공유하지 않은 파일입니다.
gathering-only-the-beginning = 너무 길어서 앞부분만 보여 줍니다.
gathering-picture = 그림
gathering-not-text = 텍스트도 그림도 아닌 파일입니다({ $size }).
gathering-no-such-text = 둘 중 한쪽에는 비교할 글이 없습니다.
gathering-no-such-text-way-out = 다른 것을 고르세요.

## Runs side by side: what became of each file

lineup-no-runs = 실행 없음
lineup-no-run-of-step = 이 단계에는 내 실행이 없습니다.
lineup-book = 교재의 결과
lineup-own-rules = 개인 규칙 적용됨
lineup-files = 파일별 결과
lineup-same-start = 실행 { $count }회 모두 같은 상태의 폴더에서 시작했습니다.
lineup-other-starts = 실행 { $count }회가 모두 같은 상태의 폴더에서 시작한 것은 아닙니다. 앞선 실행이 있었거나 자료의 언어가 다를 수 있습니다.
lineup-agreed = 파일 { $all }개 중 { $agreed }개는 처리 방식(추가, 수정, 이동, 삭제)이 같습니다. 내용까지 같다는 뜻은 아닙니다.
lineup-files-untouched = 아무도 건드리지 않은 파일 { $count }개
lineup-files-alike = 모든 실행이 똑같이 바꾼 파일 { $count }개
lineup-files-too-many = 너무 많아 생략한 파일 { $count }개
lineup-fate-not-changed = 변경 없음
lineup-fate-arrived = 다른 파일이 이 이름으로 바뀜
lineup-fate-absent = 파일 없음
lineup-fate-kept = 그대로
lineup-fate-lost = 삭제, 내용 사라짐

## How each run was set up

lineup-set-up = 실행 환경
lineup-differed = 아래 설정은 실행에 따라 달랐습니다. 결과가 다르다면 이 때문일 수 있습니다.
lineup-same-for-all = 모두 같았던 설정: { $facts }
lineup-fact = { $name }({ $value })
lineup-agent = 에이전트
lineup-version = 버전
lineup-model = 모델
lineup-mode = 모드
lineup-instruction = 지시
lineup-starting-folder = 시작 폴더
lineup-folder-number = 폴더 { $number }
lineup-personal-rules = 개인 규칙
lineup-rules-loaded = 적용됨
lineup-rules-not-seen = 발견되지 않음
lineup-kind = 실행 종류
lineup-kind-rehearsed = 리허설
lineup-kind-real = 실제 실행

## What each run took

lineup-figures = 시간과 사용량
lineup-denials = 거부 횟수
lineup-tool-calls = 도구 호출 횟수
lineup-time = 걸린 시간
lineup-tokens = 토큰
lineup-cost = 비용(API 요금으로 환산)
lineup-tools = 도구
lineup-denied = 거부된 요청
lineup-said-no = 참가자가 직접 거부함
lineup-range = 0부터 { $most }까지
lineup-dot = 점 하나가 실행 1회입니다.
lineup-hollow-dot = 속이 빈 점은 리허설이며, 리허설의 토큰과 비용은 가상의 값입니다.

## An experiment, pooled across the group

pool-source = { $agent }, { $model }
pool-source-without-model = { $agent }, 모델 알 수 없음
pool-apart = 따로 집계: { $reasons }
pool-apart-rehearsal = 리허설
pool-apart-agent = 다른 에이전트
pool-apart-model = 다른 모델
pool-apart-criteria = 다른 기준
pool-apart-materials = 다른 자료
pool-apart-personal-rules = 다른 개인 규칙
pool-total = 합산
pool-book = 교재
pool-book-differs = 교재는 지시 문구와 자료가 다릅니다
pool-rate-in-rehearsal = 리허설로는 실제 모델에 대해 아무것도 알 수 없습니다. 실제 결과라면 다음과 같이 해석할 수 있습니다. { $rate }
pool-met-in = 충족한 횟수:
pool-check-met = { $title } · { $tally }
pool-not-counted = 결과가 없는 시행 { $count }회는 세지 않았습니다.
pool-predictions = 예측과 결과
pool-member = 참가자
pool-predicted = 예측
pool-got = 결과
pool-no-prediction = 예측 없음
pool-criteria-changed = 나중에 기준을 바꿈: { $change }
pool-missed = “{ $title }” 미충족 { $times }회
pool-findings = 모임에서 알아낸 것
pool-exploratory = 탐색적 비교
pool-planned = 계획한 비교
pool-overruled = 직접 바꾼 판정 { $count }건
gathering-parts = 쓴 것: { $title }
gathering-projects = 각자의 프로젝트
gathering-job = “{ $name }” 작업
gathering-nothing-for-item = 이 순서에 맞는 것을 가져온 사람이 없습니다.
gathering-what-was-written = 쓴 내용
gathering-what-it-led-to = 그 결과
gathering-is-example = 예시 그대로
gathering-not-tried = 이것으로 실행한 기록은 공유되지 않았습니다.
gathering-only-answered = 답만 하고 파일은 바꾸지 않았습니다.
gathering-part-of-lines = { $title } · { $lines }줄
pool-rows-disagree = 참가자들의 결과가 우연으로 보기 어려울 만큼 서로 다릅니다({ $p }). 성공률이 하나라고 보기 어려우므로 합산한 신뢰구간은 실제보다 좁습니다. 참가자마다 무엇이 달랐는지 찾아보세요.
pool-comparison-in-doubt = “{ $title }” 조건에서는 참가자들의 결과가 우연으로 보기 어려울 만큼 다릅니다. 이 조건과의 비교는 p값이 말하는 것보다 덜 확실합니다.
attempt-page-plan = 미리 정한 것
leader-title = 진행자 메모 · { $number }과 · { $title }
leader-agenda = 진행 순서
leader-minutes = { $from }~{ $to }분
leader-mistakes = 흔한 오해
leader-no-difference = 시행에서 차이가 보이지 않을 때
leader-answers = 나올 만한 답
weeks-title = 우리 모임의 주별 현황
weeks-nobody = 아직 공유한 사람이 없습니다. 공유 파일은 각 과의 “모임” 탭에서 받습니다.
weeks-missing = 아직 빠진 것: { $lesson }
weeks-all-in = 모두 제출
weeks-nothing-yet = 이 과에는 아직 아무것도 오지 않았습니다.
weeks-not-shared = 아직 공유하지 않았습니다.
weeks-trials-missing = “{ $title }”: 맡은 시행 { $all }회 중 { $done }회가 들어왔습니다.
weeks-who-is-where = 누가 어디까지 왔는지
weeks-lesson = 과
weeks-whereabouts-about = 칸의 숫자는 들어온 준비물의 수입니다. 줄표는 아무것도 오지 않았다는 뜻입니다.
weeks-findings = 우리의 결과와 교재의 결과
weeks-findings-about = 숫자는 성공한 시행의 수이고, 옆은 95% 신뢰구간입니다. 교재는 다른 문구와 자료를 썼으므로 두 결과는 합산하지 않습니다.
weeks-no-findings = 아직 공유된 시행이 없습니다.
weeks-we = 우리 모임
weeks-from = 출처
weeks-source = 참가자 { $count }명 · { $source }
weeks-rows-disagree = 참가자 간 차이 큼
try-not-possible-way-out = 모임 화면에서 읽어 보고, 쓸 만한 부분을 내 것에 옮겨 적을 수는 있습니다.
try-changed = 이 창을 연 뒤에 그 참가자가 다시 공유했습니다.
try-changed-way-out = 다시 열어서 새 내용을 읽어 보세요.
try-hook-of-other-system = 이 훅은 다른 운영체제의 셸에 맞춰 쓴 것이라 이 컴퓨터에서는 실행할 수 없습니다.
try-for-other-agent = 이것은 { $agent }용으로 쓴 것이라 내 에이전트는 읽지 않습니다.
try-unreadable = 이것은 그 단계에서 쓰라고 한 것과 다릅니다.
try-nowhere = 시험해 볼 폴더가 없습니다.
try-nowhere-way-out = 이 과의 연습 폴더를 만들거나, 내 폴더에서 작업을 저장하세요.
try-on-practice-folder = 내 연습 폴더로 시험하기
try-on-job = 내 작업 “{ $title }”에 시험하기
try-question = 다른 참가자가 쓴 것이 내 것보다 나은가?
try-criterion = 내가 원한 결과
try-mark = 이 결과를 그대로 쓰겠습니까?
try-caution-hook = { $path } 전체가 프로그램입니다. 시행하는 동안 묻지 않고, 샌드박스 밖에서 내 컴퓨터에서 실행됩니다.
try-caution-program = { $path }: 프로그램이나 설정 파일입니다. 실행되거나, 다른 것을 실행하게 할 수 있습니다.
try-caution-setting = { $path }에 프로그램을 실행하거나 권한을 넓힐 수 있는 설정이 있습니다: { $line }
try-caution-command = { $path }에 파일을 불러오는 즉시 실행되는 명령이 있습니다: { $line }
try-caution-import = { $path }에 내 컴퓨터의 다른 파일을 불러올 수 있는 줄이 있습니다: { $line }
try-caution-hidden = { $path }에 눈에 보이지 않는 글이 있습니다: { $text }
gathering-predicted = 예측: { $prediction }
pool-why-exploratory = 모임 전체의 비교는 과제 배정으로 각자의 시행을 미리 정했을 때에만 계획한 비교로 칩니다.
pool-took = 시행 1회에 토큰 { $tokens }개, API 요금으로 환산하면 { $cost }
weeks-not-brought = 빠진 준비물: { $things }.
pool-source-on = { $source }, { $materials }
pool-apart-language = 언어가 다른 자료
