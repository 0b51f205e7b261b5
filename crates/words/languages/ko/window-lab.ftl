## Sentences with blanks. Under "any-two" and "builder-try", the arguments are lists and buttons.

criteria-for-another = (다른 조건에만 적용)
criteria-only-for = ({ $conditions }에만 적용)
criteria-met-when = 충족되는 경우: { $check }
criteria-mistake = 기준에 잘못 입력한 곳이 있습니다.
criteria-mistake-way-out = 고쳐서 입력하세요.
builder-earlier-folder = 지금까지 쓰던 폴더: { $path }
builder-start-before = { $number }번째 실행 직전의 파일: { $instruction }
builder-run = { $number }번째 실행: { $instruction }
builder-try-on = 적용 대상: { $run } { $button }
attempts-rehearsal-of = { $when } 리허설 · { $agent }
attempts-attempt-of = { $when } 실험 회차 · { $agent }
budget-field-mistake = 예산을 잘못 입력했습니다.
budget-field-mistake-way-out = 다시 입력하세요.
budget-field-none = 제한 없음
budget-field-usual = 자동
amend-changed = { $when }에 변경: { $reason }
amend-locked-as = 예측과 함께 확정됨(확정한 내용의 식별 코드 { $hash })
any-two-sentence = { $first } 대 { $second } · 비교 항목: { $measure }
marking-due = 직접 채점(mark)할 것이 { $count }건 있습니다. 시행은 순서를 섞어서 보여 주며, 어느 조건인지는 가립니다.
marking-left = { $left }건 남음
results-book-tally = 교재 { $tally }
results-predicted = 내 예측: { $prediction }
results-locked = 첫 시행 전 { $when }에 기준 확정
results-no-success = 성공 없음
curve-any = pass@k: 한 번 이상 성공
curve-every = pass^k: 매번 성공
curve-worst = pass^k: 신뢰구간 하한으로 계산
curve-end = k = { $k }일 때 { $chance }
trials-budget = 예산은 { $budget }입니다.
trials-so-far = 시행 { $planned }회 중 { $counted }회 완료
score-weakest = 미충족이 가장 많은 기준은 { $titles }입니다(시행 { $count }회에서 미충족).
score-heading = 판정표 · { $condition }
score-pilot-number = { $number }번째 예비 시행
score-trial-number = { $number }번째 시행
score-not-counted = 이 시행은 결과에 넣지 않습니다.
score-check = 확인하는 내용: { $check }
prediction-best = “{ $condition }” 조건의 결과가 가장 좋을 것입니다.
start-usual-budget = 예산을 따로 정하지 않으면 { $budget }만큼 썼을 때 실험을 잠시 멈춥니다.

## Criteria

criteria-heading = 다음 기준(criterion)을 모두 충족하면 성공
criteria-counts-heading = 집계 항목(count)
criteria-add = 기준 추가
criteria-as-written = 원래 정한 내용 유지
criteria-what = 확인할 내용
criteria-title = 짧은 제목
criteria-title-hint = 판정표에 표시할 짧은 제목
criteria-only-count-meaning = 시행마다 기록하지만 성공 여부에는 반영하지 않습니다
criteria-only-count = 집계만

## Building an experiment

builder-which-folder = 어느 폴더의 작업으로 실험할까요?
builder-fresh-copies = 시행(trial)마다 폴더를 새로 복사해서 씁니다. 원래 폴더는 건드리지 않습니다.
builder-use-folder = 이 폴더 사용
builder-as-it-is = 지금 그대로
builder-job = 1 · 작업
builder-another-folder = 다른 폴더…
builder-conditions = 2 · 조건(condition)
builder-success = 3 · 성공 기준(criterion)
builder-success-about = 기준을 모두 충족해야 성공한 시행입니다. 잘됐다는 에이전트의 말이 아니라 파일과 실제로 한 일의 기록으로 판정합니다.
builder-save = 저장하고 계속
builder-start-now = 시행을 시작할 때의 폴더 그대로
builder-title = 짧은 제목
builder-title-example = 주간 요약
builder-question = 이 실험으로 알고 싶은 것
builder-question-example = 내 규칙 파일은 정말 도움이 되는가?
builder-instruction = 지시
builder-start-from = 시작 상태
builder-mode = 모드
builder-mode-about = 시행 중에는 권한 확인에 답할 사람이 없으므로, 이 모드가 허용하지 않는 일은 거부됩니다.
builder-present-parts = 규칙, 스킬, 훅은 시행을 시작할 때 폴더에 있는 것을 씁니다.
builder-no-run-yet = “내 폴더”에서 이 작업을 한 번 실행하고 나면, 그 실행에 기준을 미리 적용해 볼 수 있습니다.
builder-try = 기준 적용해 보기
builder-past-run = 지난 실행
builder-trying = 판정 중…
builder-no-parts = 이 폴더에는 빼고 비교해 볼 규칙 파일, 스킬, 훅, 서브에이전트, MCP 서버가 없습니다.
builder-next-input = 새 입력 자료
builder-next-input-add = 새 입력 자료 추가
builder-next-input-about = 한 가지 입력 자료에 맞춰 다듬은 하네스(harness)는 다른 자료에서 실패할 수 있습니다. 이 조건에서는 입력 자료를 새 파일이나 폴더로 바꿔 넣습니다.
builder-choose-file = 파일…
builder-choose-folder = 폴더…
builder-next-input-path = 새 입력 자료의 경로
builder-in-place-of = 바꿀 대상
builder-next-input-place = 폴더 안에서의 위치
builder-add-condition = 조건 추가

## The attempts at an experiment

attempts-new = 새 실험 회차
attempts-delete-about = 결과, 스냅샷, 로그가 모두 삭제되며 되돌릴 수 없습니다. 마음에 들지 않는 실험 회차를 지우면 남은 결과가 실제보다 좋아 보입니다.
attempts-delete-question = 이 실험 회차를 삭제할까요?
attempts-delete-confirm = 삭제
attempts-choice = 실험 회차
attempts-list-all = 이전 실험 회차도 보기
attempts-again = 새 실험 회차 시작…
attempts-delete = 이 실험 회차 삭제…

## Before an attempt

budget-field-dollars = 달러
budget-field-tokens = 토큰
budget-field-trials = 회(시행 횟수)
budget-field = 예산
budget-field-unit = 예산 단위
start-copying = 자료 복사 중…
start-needs-prediction = 먼저 예측을 적으세요.
start-needs-consent = 먼저 위의 확인란에 체크하세요.
start-estimate = 예상 시간과 비용
start-lock = 기준 확정하고 시작
start-as-amended = 바꾼 기준
start-as-at-first = 처음 기준
start-small = 간단한 실험
start-full = 전체 실험
start-conditions = 조건(condition)
start-trials = 시행 횟수
prediction-always = 매번 성공할 것입니다.
prediction-sometimes = 가끔 실패할 것입니다.
prediction-no-difference = 차이가 없을 것입니다.
prediction-heading = 내 예측(prediction)
prediction-hint = 어떤 결과가 나올까요? 그 이유도 적어 보세요.
start-accept-risk = 이 위험을 감수하겠습니다.
start-programs = 에이전트 외에 다음 프로그램도 묻지 않고 실행됩니다.
start-as-planned = 기본값
start-more-choices = 추가 설정
start-trials-of-each = 조건별 시행 횟수
start-trials-at-once = 동시에 진행할 시행 수
start-pilot = 조건마다 예비 시행(pilot trial) 먼저 하기(결과에서는 제외)

## While it runs

trials-cancel-about = 진행 중인 시행은 중단하고 결과에서 뺍니다. 끝난 시행은 남지만 이 실험 회차를 이어서 할 수는 없고, 검정은 탐색적 분석으로 취급합니다.
trials-cancel-question = 이 실험 회차를 취소할까요?
trials-cancel-confirm = 실험 회차 취소
trials-pause = 잠시 멈춤
trials-resume = 이어서 하기
trials-cancel = 실험 회차 취소…
trials-progress = 시행 진행 상황
marking-begin = 채점 시작
marking-no-text = 이 시행에는 채점할 글이 없습니다.
marking-done = 채점을 모두 마쳤습니다. 이 창을 닫으면 결과를 볼 수 있습니다.
marking-title = 직접 채점
marking-take-back = 마지막 채점 취소

## Results

results-unjudged = 판정(verdict)이 나지 않은 시행이 있습니다. “?”를 눌러 이유를 확인한 뒤, 원인을 해결하거나 기준을 바꾸세요.
results-scoring = 판정 중…
results-score-again = 다시 판정
results-reliability = 믿고 맡길 만할까요? 비용은 얼마나 들까요?
results-rates = 성공률과 95% 신뢰구간(interval)
results-in-the-book = 교재의 결과:
results-exact-interval = 클로퍼–피어슨 신뢰구간
results-wilson-interval = 윌슨 신뢰구간
results-cost-per-trial = 시행 1회당 비용
results-cost-per-success = 성공 1회당 비용
results-tokens-per-success = 성공 1회당 토큰
results-none-yet = 아직 결과가 없습니다.
results-none-in-brief = 아직 결과 없음
curve-plot = k회 시도할 때의 성공 확률
any-two-exploratory = 탐색적 비교
any-two-planned = 계획한 비교
any-two-different-criteria = 기준이 서로 다름
any-two-heading = 두 조건 골라 비교하기
any-two-condition = 조건
any-two-success = 성공 여부
any-two-measure = 비교 항목
any-two-no-result = 이 항목의 결과가 있는 조건 두 개를 고르세요.

## The score sheet

score-only-counted = 집계만
score-hint = 칸을 누르면 근거를, 시행을 누르면 에이전트가 한 일을 시간순으로 볼 수 있습니다
score-trial = 시행
score-cost = 비용
score-result = 결과
score-met-in = 충족한 횟수
score-not-started = 아직 첫 시행을 시작하지 않았습니다.
score-at-work = 에이전트가 작업 중…
score-closed = Reins나 내가 판정을 마치면 볼 수 있습니다.
score-met = 충족
score-not-met = 미충족
score-yes = 예
score-no = 아니요
score-no-verdict = 판정 없음

## Changing the criteria

amend-begin = 기준 바꾸기…
amend-heading = 기준 바꾸기
amend-about = 바꾼 내용은 기록에 남고, 저장된 시행을 모두 다시 판정합니다. 결과가 나온 뒤에 바꾸면 검정은 탐색적 분석이 됩니다.
amend-reason = 이유
amend-reason-hint = 기준에 어떤 문제가 있었는지 적으세요
amend-confirm = 바꾸고 다시 판정
amend-leave = 그대로 두기
overrule-begin = 판정 바꾸기…
overrule-reason = 판정이 틀린 이유
overrule-to = “{ $verdict }”{ JOSA($verdict, "으로") } 바꾸기
overrule-about = 이유는 기록에 남고, 모임에서는 판정을 몇 건 바꿨는지가 보입니다.
overrule-sign = { $verdict }(직접 바꿈)
overrule-logged = { $when }에 판정을 바꿨습니다. 이유: { $reason }
marking-keys = 예는 Y 키, 아니요는 N 키를 누르세요. Backspace 키를 누르면 마지막 채점을 취소합니다.
step-sign-in-again = 다시 로그인
start-book-after-prediction = 교재의 결과는 예측을 확정한 뒤에 내 결과 옆에 나옵니다.
builder-lesson-folder = { $number }과 연습 폴더
