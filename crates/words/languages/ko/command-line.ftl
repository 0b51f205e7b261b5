## What `reins` prints

cli-indented = {"  "}{ $line }
cli-wrote = 저장한 파일: { $file }
cli-go-ahead = 진행할까요? 예(yes) 또는 아니요(no)를 입력하세요.
cli-ways-to-agree = y yes 예 네
cli-private-would-be-seen = Reins 창의 “내 폴더”에서 에이전트 접근을 막지 않으면 모델이 그 내용을 읽을 수 있습니다.
cli-not-agreed = 아무것도 실행하지 않았습니다.
cli-not-agreed-way-out = 동의하려면 { $flag } 옵션을 붙이세요.
cli-bar-bytes = { $done } / { $all }
cli-bar-at-work = { $agent } 작업 중({ $elapsed })
cli-bar-trials = 시행 { $all }회 중 { $done }회({ $elapsed })

## Agents and folders

cli-agent-found = { $name } { $version }, 위치: { $path }
cli-agent-signed-in = { $name } { $version }, 로그인됨, 위치: { $path }
cli-no-problems = 문제를 찾지 못했습니다.
cli-made = 만든 폴더: { $folder }
cli-history-moved = 이력을 이 폴더로 옮겼습니다: { $folder }
cli-saved = 스냅샷(snapshot)을 저장했습니다: { $id }
cli-not-saved = 저장하지 않음: { $path }. { $reason }
cli-no-snapshots = 아직 스냅샷(snapshot)이 없습니다. `reins save`로 저장할 수 있습니다.
cli-contents-lost = { $place }  (이전 내용 사라짐)
cli-restored = { $title }. 바꾸기 직전의 상태는 { $id } 스냅샷으로 저장했습니다.
cli-not-restored = 그대로 둠: { $path }. { $reason }
cli-nothing-taken-back = 다음과 같은 이유로 아무것도 되돌리지 않았습니다.
cli-nothing-taken-back-way-out = 이 파일을 그대로 두려면 --keep-later를, 함께 되돌리려면 --all을 붙이세요.

## A run

cli-run-rehearsal = 리허설(rehearsal)입니다. 에이전트는 진짜이지만 모델은 대본대로 답하므로 비용이 들지 않습니다.
cli-run-finished = 끝났습니다.
cli-run-finished-in = 끝났습니다. 걸린 시간은 { $duration }입니다.
cli-run-stopped = 중지되었습니다.
cli-run-could-not-run = 실행하지 못했습니다.
cli-run-see-doctor = `reins doctor`로 에이전트와 로그인 상태를 확인하세요.
cli-run-beyond-undo = 되돌리기가 적용되지 않는 곳: { $path }
cli-run-no-denials = 거부된 요청(denial)은 발견되지 않았습니다.
cli-run-not-understood = 로그 중 { $count }줄을 해석하지 못했습니다. --json을 붙이면 볼 수 있습니다.
cli-tokens = 토큰(token): 입력 { $input }, 출력 { $output }, 캐시 쓰기 { $cache_write }, 캐시 읽기 { $cache_read }
cli-tokens-unknown = 토큰(token): 알 수 없음
cli-cost = 비용: { $cost }(API 요금으로 환산)
cli-cost-unknown = 비용: 알 수 없음
cli-cost-in-rehearsal = 비용: 없음. 가상의 토큰 수를 API 요금으로 환산하면 { $cost }입니다.
cli-cost-from-table = 에이전트가 비용을 알려 주지 않아 가격표({ $date })로 계산했습니다.
cli-price-unknown = 가격을 알 수 없는 모델: { $model }

## Experiments

cli-experiment-own = 내 실험
cli-experiment-about = { $title } ({ $conditions })
cli-experiment-not-run = { $experiment } 실험은 아직 실행한 적이 없습니다.
cli-experiment-not-run-way-out = `reins experiment run { $experiment }` 명령으로 시작하세요.
cli-real-model = 이 시행에는 실제 모델을 씁니다.
cli-outlook-trials = { $title }: { $trials }회
cli-outlook-left-out = { $title }: 제외
cli-outlook-unavailable = { $title }: 제외. { $why }
cli-outlook-program = 함께 실행하는 프로그램: { $program }
cli-outlook-usual-budget = 예산을 따로 정하지 않으면 { $budget }만큼 썼을 때 실험을 잠시 멈춥니다.
cli-attempt-resumed = 끝나지 않은 실험 회차(attempt)를 그때의 예측 그대로 이어서 진행합니다. 새로 시작하려면 --fresh를 붙이세요.
cli-attempt-new = 끝나지 않은 실험 회차(attempt)가 있지만 설계, 계획 또는 폴더가 이번과 달라 새로 시작합니다. 끝나지 않은 실험 회차는 Reins 창에서 이어서 진행할 수 있습니다.
cli-attempt-prediction = 내 예측: { $prediction }
cli-attempt-count = 시행(trial) { $planned }회 중 { $counted }회를 마쳤습니다.
cli-attempt-raise-budget = 이어서 하려면 예산을 늘려 다시 실행하세요.
cli-attempt-run-again = 이어서 하려면 같은 명령을 다시 실행하세요.
cli-attempt-awaits-marks = 채점을 기다리는 시행이 있습니다. Reins 창이나 `reins experiment mark` 명령으로 채점하세요.
cli-attempt-amended = 확정한 뒤에 바꾼 이유: { $reason }
cli-attempt-lock = 확정한 내용의 식별 코드는 { $hash }입니다.
cli-condition-rate = { $tally } 성공, 성공률 { $rate }(95% 신뢰구간 { $interval })
cli-condition-no-result = 결과 없음
cli-condition-and-book = { $title }: { $result }, 교재의 결과는 { $book }
cli-condition-counted = 집계 항목: { $title }, { $tally }
cli-condition-weakest = 미충족이 가장 많은 기준: { $title }({ $times }회 미충족)
cli-condition-cost = 성공 1회당 비용: { $cost }
cli-trial-could-not-run = { $trial }: 진행 못 함. { $why }

## reins stats

cli-stats-bad-k = { $tally } 성공이라는 결과로는 { $k }회 시도할 때의 확률을 추정할 수 없습니다.
cli-stats-bad-k-way-out = --k에 1부터 { $most }까지의 수를 쓰세요.
cli-stats-clopper-pearson = 95% 신뢰구간, 클로퍼–피어슨(Clopper–Pearson): { $low }~{ $high }
cli-stats-wilson = 95% 신뢰구간, 윌슨(Wilson): { $low }~{ $high }
cli-stats-pass-at-k = pass@{ $k }, { $k }회 중 한 번 이상 성공할 확률의 추정값: { $chance }
cli-stats-pass-hat-k = pass^{ $k }, { $k }회 모두 성공할 확률의 추정값: { $chance }
cli-stats-fisher = 피셔의 정확 검정(양측, 비교 대상: { $other } 성공): { $p }

## Meetings

cli-share-in = 포함
cli-share-out = 제외
cli-share-item = { $label } [{ $key }]
cli-share-item-with-caution = { $label } [{ $key }] { $caution }.
cli-share-unknown-key = 공유할 항목 중에 { $key }{ JOSA($key, "은") } 없습니다.
cli-share-unknown-key-way-out = --preview를 붙이면 어떤 항목이 있는지 볼 수 있습니다.
cli-share-nothing-yet = 이 수업의 결과가 아직 없어 이름만 담았습니다.
cli-pool = 참가자 { $members }명, { $tally } 성공(95% 신뢰구간 { $interval }).
cli-pool-setting = { $setting }.
cli-pool-setting-in-rehearsal = { $setting }, 리허설.
cli-pool-apart = 따로 집계한 이유: { $reasons }.

## The instruments

cli-loaded-part = { $name }({ $file }): 항상 불러오는 내용 약 { $always }토큰, 필요할 때 불러오는 내용 약 { $on_demand }토큰
cli-nothing-loads = 에이전트가 불러올 규칙 파일, 스킬, 서브에이전트, 훅, 서버가 없습니다.
cli-finding-on-line = { $file } { $line }번째 줄: { $message }
cli-no-findings = 겉으로 드러나지 않는 설정 문제는 발견되지 않았습니다.
cli-milliseconds = { $ms }ms
cli-quote-checks = 원문에 있음: { $contained }, 고치기 전과 같음: { $identical }, 문장 끝까지 인용함: { $ends }
cli-quote-holds = 예
cli-quote-fails = [아니요]
cli-quotes-none = 고친 글에 인용문이 없습니다.
cli-quote-gone = 바뀌었거나 빠진 인용문: { $quote }
cli-hidden-text = { $kind }({ $place }): { $words }
cli-no-hidden-text = 숨은 글을 찾지 못했습니다.
cli-not-inspected = 검사하지 않은 부분: { $what }

## The ledger

cli-ledger-empty = 기록장(ledger)이 비어 있습니다.
cli-ledger-served = 이제 그 폴더에서 에이전트에게 기록장을 보여 줍니다.
cli-ledger-not-served = 이제 그 폴더에서 에이전트에게 기록장을 보여 주지 않습니다.
cli-ledger-turned-down-before = 전에도 거의 같은 변경안이 있었지만 채택되지 않았습니다: { $entry }
cli-ledger-entry = 기록장 { $id }번 항목. { $question }
cli-ledger-row = { $id } ({ $status }) { $title }
cli-ledger-folder-gone = 폴더를 찾을 수 없음
cli-ledger-row-measured = { $entry }. { $verdict }: { $effect }.
cli-ledger-row-rehearsed = { $entry }. 리허설 결과입니다. { $verdict }: { $effect }.
cli-ledger-due = 다음에 측정할 기록장 항목 중 하나입니다.

## A group's own lessons

cli-lesson-no-programs = { $number }과 “{ $title }”에는 따로 실행하는 프로그램이 없습니다.
cli-lesson-programs = { $number }과 “{ $title }”{ JOSA($title, "은") } 이 컴퓨터에서 다음 프로그램을 실행할 수 있습니다.
cli-lesson-added = { $number }과 “{ $title }”{ JOSA($title, "을") } 추가했습니다.
cli-lesson-removed = { $number }과를 뺐습니다. 연습 폴더와 기록은 남아 있습니다.
cli-course-faults-way-out = 위의 문제를 고친 뒤 다시 검사하세요.
cli-course-sound = 단계 { $steps }개와 사례 { $cases }개에서 문제를 찾지 못했습니다.
cli-course-unproven = 터미널에서 직접 확인해야 하는 단계: { $step }
cli-course-verdicts = 이 결과들에 대해 Reins가 내린 판정은 { $verdicts }건이고, 사람이 채점하도록 남긴 것은 { $left }건입니다.
cli-mark-question = { $question } 예는 y, 아니요는 n을 입력하세요. ({ $left }건 남음)
cli-ways-to-decline = n no 아니요 아니오
cli-attempt-overruled = { $change } 이유: { $reason }
cli-no-such-trial = 마지막 실험 회차에는 { $condition } 조건의 { $number }번째 시행이 없습니다.
cli-no-such-trial-way-out = 조건 이름과 시행 번호는 `reins experiment results --json`으로 볼 수 있습니다.
cli-part-removed = { $place }  (일부 내용 사라짐)
usage-give-language = en이나 ko 같은 언어 코드를 적으세요.
cli-materials = { $materials }로 하는 시행입니다.
