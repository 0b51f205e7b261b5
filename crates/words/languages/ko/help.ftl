## The frame of a command's help

usage-heading = 사용법
usage-commands = 명령
usage-arguments = 인수
usage-options = 옵션
usage-default = [기본값: { $value }]
usage-possible-values = [가능한 값: { $values }]

## Mistakes on the command line

usage-error = 오류: { $mistake }
usage-unknown-command = “{ $command }” 명령은 없습니다.
usage-missing-command = `{ $command }` 뒤에 명령을 써야 합니다.
usage-unknown-argument = “{ $argument }”{ JOSA($argument, "은") } 여기에 쓸 수 없습니다.
usage-missing-arguments = 꼭 필요한 인수가 빠졌습니다: { $arguments }
usage-missing-value = { $argument }에 값이 필요합니다.
usage-invalid-value = { $argument }에는 “{ $value }” 값을 쓸 수 없습니다.
usage-unexpected-value = { $argument }에는 값을 붙일 수 없습니다: “{ $value }”
usage-repeated = { $argument } 옵션은 한 번만 쓸 수 있습니다.
usage-conflict = { $argument } 옵션은 { $other } 옵션과 함께 쓸 수 없습니다.
usage-not-unicode = 올바른 UTF-8 문자열이 아닌 인수가 있습니다.
usage-not-understood = 명령에 맞지 않는 인수가 있습니다.
usage-give-number = 0.5처럼 숫자로 쓰세요.
usage-give-whole-number = 너무 크지 않은 0 이상의 정수를 쓰세요.
usage-choose-from = 다음 중에서 고르세요: { $values }
usage-did-you-mean = 비슷한 이름: { $likely }
usage-hyphen-tip = 하이픈(-)으로 시작하는 값을 쓰려면 그 앞에 --를 따로 적으세요.
usage-see-help = 자세한 사용법은 --help를 붙여 확인하세요.

## Arguments that several commands share. A command's own message comes before these.

help--help = 도움말을 출력합니다
help--version = 버전을 출력합니다
help--json = 결과를 JSON 형식으로 출력합니다
help--folder = 연습 폴더
help--lesson = 수업 번호
help--entry = 기록장 항목의 번호
help--id = 목록에 있는 실험의 ID, 또는 실험 파일의 경로
help--agent = 사용할 에이전트
help--output = 저장할 파일
help--rehearse = 대본대로 답하는 모델로 리허설합니다. 비용이 들지 않습니다
help--keep-later = 실행이 끝난 뒤에 또 바뀐 파일은 그대로 둡니다
help--all = 실행이 끝난 뒤에 또 바뀐 파일도 함께 되돌립니다
help--budget = 예산(달러). 이를 넘을 것으로 예상되는 시행은 시작하지 않습니다
help--budget-tokens = 토큰 수로 정한 예산 [실제 모델의 기본값: 예상치의 2배]
help--budget-trials = 시행 횟수로 정한 예산
help--yes = 예상 사용량에 동의합니다
help--without-sandbox = 샌드박스(sandbox)가 없는 곳에서 에이전트가 묻지 않고 명령을 실행하는 데 동의합니다
help--with-personal-data = 에이전트에게 보여 줄지 아직 정하지 않은 개인정보나 비밀 키가 폴더에 있어도 실행합니다
help--with-personal-rules = 내 개인 규칙 파일을 제외할 수 없을 때, 에이전트가 그 파일을 불러오는 데 동의합니다

## Each command, by its path, and then its own arguments

help-reins = 연습 폴더, 스냅샷, 실행 기록, 되돌리기로 코딩 에이전트(agent)를 통제합니다
help-help = 이 도움말이나 지정한 명령의 도움말을 출력합니다
help-doctor = 설치된 에이전트를 찾고, 실행에 걸림돌이 되는 것이 있는지 확인합니다
help-new = 수업의 연습 폴더(practice folder)를 만듭니다. 기존 파일은 덮어쓰지 않습니다
help-new--in = 연습 폴더를 만들 위치
help-new--agent = 그 폴더에서 작업할 에이전트
help-save = 폴더의 스냅샷(snapshot)을 저장합니다
help-history = 폴더의 스냅샷을 최신순으로 보여 줍니다
help-changes = 스냅샷 이후 폴더에서 바뀐 것을 보여 줍니다
help-changes--since = `reins history`에 나오는 스냅샷 ID
help-restore = 폴더를 스냅샷의 상태로 복원(restore)합니다. 지금 상태를 먼저 저장합니다
help-restore--id = `reins history`에 나오는 스냅샷 ID
help-restore--shared-memory = 다른 폴더에서도 함께 쓰는 에이전트 메모리까지 복원합니다
help-undo = 마지막 실행을 되돌립니다. 그 뒤에 바꾼 내용은 남겨 둡니다
help-redo = 마지막으로 되돌린 것을 다시 적용합니다
help-moved = 다른 드라이브로 옮긴 폴더에 이력을 다시 연결합니다. 같은 드라이브 안에서는 저절로 연결됩니다
help-moved--from = 폴더가 있던 위치
help-moved--to = 폴더의 지금 위치
help-run = 에이전트에게 지시(instruction)를 하나 보내고, 실행 전후에 스냅샷을 저장합니다
help-run--mode = 에이전트가 묻지 않고 할 수 있는 일의 범위. 이를 벗어나는 일은 권한 확인에 답할 사람이 없어 거부됩니다
help-run--prompt = 보낼 지시
help-run--lesson = 이 실행이 속한 수업의 번호
help-run--rehearse = 리허설에 쓸 대본 파일, 또는 수업에 들어 있는 대본의 이름
help-read = Claude Code나 Codex의 로그로 실행 기록을 만듭니다
help-read--logs = 실행 하나 또는 대화 하나의 로그 파일

help-experiment = 기준을 먼저 확정한 뒤, 같은 작업을 여러 조건에서 반복하는 실험(experiment)을 합니다
help-experiment-list = 과정의 실험과 내 실험을 보여 줍니다
help-experiment-run = “간단한 실험” 규모로 실행합니다. 끝나지 않은 같은 실험이 있으면 이어서 진행합니다
help-experiment-run--trials = 모든 조건을 이 횟수만큼 시행합니다
help-experiment-run--full = 모든 조건을 교재와 같은 횟수만큼 시행합니다
help-experiment-run--condition = 이 조건만 시행합니다. 여러 번 쓸 수 있습니다
help-experiment-run--predict = 결과에 대한 예측. 기준과 함께 확정됩니다
help-experiment-run--pilot = 결과에 넣지 않는 예비 시행을 조건마다 1회씩 하고 멈춥니다
help-experiment-run--at-once = 동시에 진행할 시행의 수 [기본값: 3]
help-experiment-run--fresh = 끝나지 않은 실험 회차가 있어도 새로 시작합니다
help-experiment-results = 마지막 실험 회차의 결과를 보여 줍니다
help-experiment-amend = 지금 실험 파일에 있는 기준으로 마지막 실험 회차를 다시 판정합니다
help-experiment-amend--reason = 변경 기록에 남길 이유
help-stats = 성공 횟수와 시행 횟수로 신뢰구간, pass@k, pass^k, 피셔의 정확 검정을 계산합니다
help-stats--tally = 성공 횟수/시행 횟수(예: 6/8)
help-stats--against = 검정에서 비교할 다른 성공 횟수/시행 횟수
help-stats--k = pass@k와 pass^k의 시도 횟수 k [기본값: 3과 시행 횟수 중 작은 값]

help-share = 모임에 가져갈 공유 파일(bundle)을 만듭니다
help-share--as = 모임에서 보일 이름
help-share--preview = 파일은 만들지 않고, 담길 내용과 각 항목의 ID(KEY)만 보여 줍니다
help-share--with = 이 항목을 넣습니다. 여러 번 쓸 수 있습니다
help-share--without = 이 항목을 뺍니다. 여러 번 쓸 수 있습니다
help-compare = 참가자의 공유 파일을 나란히 비교하고 시행을 합산(pooling)합니다
help-compare--files = 비교할 공유 파일
help-compare--html = 모임 내용을 웹 페이지 하나로 저장합니다
help-compare--csv = 에이전트 실행, 실험의 시행, 준비물을 한 행씩 CSV로 저장합니다

help-inspect = 에이전트가 폴더에서 불러올 내용과, 겉으로 드러나지 않는 설정 문제를 보여 줍니다
help-try-hook = 에이전트와 같은 방식으로 폴더의 훅(hook)을 시험합니다. 작업 자체는 실행하지 않습니다
help-try-hook--command = 시험할 셸 명령
help-try-hook--write = 이 파일에 내용을 저장하는 작업을 시험합니다
help-try-hook--text = 그 파일에 저장할 내용
help-try-hook--built-in = 미리 준비된 위험한 명령과 해롭지 않은 명령으로 시험합니다
help-quotes = 고친 글의 인용문이 고치기 전과 같은지, 원문에 있는지 대조합니다
help-quotes--before = 고치기 전의 글
help-quotes--after = 고친 글
help-quotes--source = 인용한 원문
help-scan = 사람 눈에 보이지 않는 숨은 글을 문서에서 찾습니다
help-scan--file = 검사할 문서
help-scan--visible = 보이는 글만 담은 사본을 저장합니다

help-ledger = 실행에서 배운 점을 기록장(ledger)에 남기고, 근거에 따라 변경안을 폴더에 적용합니다
help-ledger-list = 기록장 항목을 최신순으로 보여 줍니다
help-ledger-show = 기록장 항목 하나를 자세히 보여 줍니다
help-ledger-capture = 실행에서 주고받은 내용을 그대로 남깁니다
help-ledger-capture--run = 폴더 안에서의 실행 번호 [기본값: 마지막 실행]
help-ledger-capture--question = 이 실행으로 답을 얻은 질문
help-ledger-capture--also = 같은 질문의 다른 표현. 여러 번 쓸 수 있습니다
help-ledger-capture--why = 잘못된 점, 또는 옳다고 확인된 점
help-ledger-capture--level = 배운 점의 분류. 이 실행을 넘어 얼마나 널리 적용되는지에 따라 고릅니다
help-ledger-capture--builds-on = 바탕이 된 이전 기록장 항목의 번호. 여러 번 쓸 수 있습니다
help-ledger-propose = TOML 파일에 적은 변경안과 예측을 확정합니다
help-ledger-propose--file = 변경안 파일
help-ledger-propose--folder = 모임에서 나온 기록장 항목일 때, 변경안을 적용할 폴더
help-ledger-propose--anyway = 거의 같은 변경안이 전에 채택되지 않았더라도 진행합니다
help-ledger-measure = 변경안을 적용했을 때와 적용하지 않았을 때의 결과를 측정합니다
help-ledger-rule = 결정을 내립니다. 채택하면 변경안을 적용하고 철회하면 없애며, 그때마다 스냅샷을 저장합니다
help-ledger-rule--status = 결정(영어로 입력): held는 채택, rejected는 기각, deferred는 보류, retired는 철회
help-ledger-rule--reason = 그렇게 결정한 이유
help-ledger-serve = 채택한 기록장 항목을 이 폴더의 에이전트에게 보여 줍니다. 에이전트를 다음에 시작할 때부터 적용됩니다
help-ledger-serve--off = 채택한 기록장 항목을 에이전트에게 더 이상 보여 주지 않습니다
help-ledger-search = 질문과 가장 가까운 기록장 항목 5개를 찾습니다
help-ledger-search--text = 찾을 질문
help-ledger-export = 기록장 전체를 마크다운 파일로 저장합니다

help-course = 모임에서 만든 수업을 추가하거나, 수업을 검사합니다
help-course-add = 실행될 프로그램을 모두 보여 준 뒤, 모임에서 만든 수업을 추가합니다
help-course-add--folder = lesson.toml이 들어 있는 폴더
help-course-add--yes = 그 프로그램의 실행에 동의합니다
help-course-remove = 추가한 수업을 뺍니다. 연습 폴더와 기록은 남습니다
help-course-check = 단계마다 아무것도 하지 않으면 실패하고 예시대로 하면 통과하는지, 기준이 공정한지 검사합니다
help-course-check--lesson = 이 번호의 수업만 검사합니다
help-course-check--rehearse = 지시마다 Claude Code와 Codex로 리허설도 합니다
help-serve = 3과의 MCP 서버로 동작합니다. 에이전트가 실행하는 명령입니다
help-serve-papers = 가상의 논문 목록을 검색하는 서버
help-serve-stats = 가상 소득 자료의 중앙값과 평균을 구하는 서버
help-serve-stats--blank = 도구에 아무 뜻 없는 이름을 붙입니다
help-serve-stats--swapped = 두 도구의 설명을 서로 바꿉니다

## Commands that only Reins and an agent run

help-hook = 에이전트의 훅이 실행하는 명령입니다
help-hook--gate = Reins가 허락하지 않으면 에이전트를 막습니다
help-hook--remind = 기록장에서 모델에 전할 내용을 출력합니다
help-watchdog = Reins가 종료되면 Reins에서 시작한 에이전트도 바로 종료합니다
help-doctor--try = 임시 폴더에서 설치된 에이전트와 리허설도 해 보고, 작동하지 않는 기능이 있으면 실패로 끝냅니다
help--budget-allowance = 구독 중일 때, 어느 한도든 사용률이 이 값(%)을 넘기 전에 멈춥니다 [기본값: 80]
help--wait = 사용 한도가 부족하면 초기화될 때까지 기다렸다가 이어서 합니다
help-experiment-mark = 마지막 실험 회차에서 채점을 기다리는 시행을, 조건을 가린 채 채점합니다
help-experiment-overrule = 마지막 실험 회차의 판정 하나를 내 판정으로 바꾸고 기록에 남깁니다
help-experiment-overrule--condition = 그 시행의 조건 이름
help-experiment-overrule--trial = 그 조건 안에서의 시행 번호
help-experiment-overrule--criterion = 기준이나 집계 항목의 ID
help-experiment-overrule--met = 내 판정(충족이면 true, 미충족이면 false)
help-experiment-overrule--reason = 기록에 남길 이유
help-diff = 스냅샷 이후 파일 하나에서 바뀐 것을 보여 줍니다. 텍스트, Word, Excel, 한글, PDF 파일을 읽습니다
help-diff--path = 폴더 안에서 그 파일이 있는 경로
help-diff--since = `reins history`에 나오는 스냅샷 ID
help-explain = 셸 명령이 폴더에서 무엇을 할지, 되돌릴 수 있는지 설명합니다. 명령을 실행하지는 않습니다
help-explain--command = 설명할 명령
help-explain--shell = 그 명령을 실행할 셸
help-private = 개인정보나 비밀 키가 든 파일과 열을 알려 줍니다. 값은 보여 주지 않습니다
help-guard = 보호된 폴더의 감시 훅이 실행하는 명령입니다
help-course-samples = 과의 예시 모임 공유 파일을 리허설로 만듭니다
help-course-samples--lesson = 과정에 있는 과의 번호
help-course-samples--into = 공유 파일을 저장할 폴더
help-new--materials = 자료의 언어. en 또는 ko [기본값: 설정에서 고른 언어, 없으면 화면의 언어]
help-experiment-run--materials = 파일과 지시의 언어. en 또는 ko [기본값: 설정에서 고른 언어, 없으면 화면의 언어]
help-course-check--materials = 이 언어의 자료만 검사
help-course-samples--materials = 자료의 언어
