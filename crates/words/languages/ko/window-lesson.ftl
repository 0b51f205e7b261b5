## A lesson's tabs

lesson-tab-read = 읽기
lesson-tab-practise = 실습
lesson-tab-break-it = 허점 찾기
lesson-tab-meeting = 모임
lesson-gathered = 모임 준비물 { $all }개 중 { $done }개 완료
lesson-gathered-and-rehearsed = 모임 준비물 { $all }개 중 { $done }개 완료(리허설 { $rehearsed }개)
lesson-no-experiment = 이 수업에는 실험이 없습니다.

## Reading

quiz-title = 확인 문제
quiz-right = 맞습니다.
quiz-wrong = 정답이 아닙니다.
lesson-go-to-steps = 실습으로 이동

## Practising

lesson-steps = 단계
lesson-no-folder-yet = 에이전트(agent)는 { $folder } 안의 연습 폴더에서 일하며, 그 화면이 여기에 나타납니다.
lesson-make-folder = 연습 폴더 만들기
lesson-no-runs-yet = 실행(run)마다 여기에 카드가 하나씩 생깁니다.

## Steps

step-extra = 선택 사항
step-hint = 힌트
step-tick = 다른 방법으로 마쳤다고 표시
step-untick = 완료 표시 취소
step-sign-in = 터미널에서 로그인
step-make-another = 연습 폴더 하나 더 만들기
step-folder-first = 먼저 연습 폴더를 만드세요.
step-earlier-folder = 전에 만든 폴더: { $folder }
step-work-there = 그 폴더에서 작업
step-new-conversation = 새 대화
step-resumes = 지난 대화 계속
step-send = 에이전트에게 보내기
step-copy = 이 글 복사
step-copied = 복사됨
step-where-undo-is = “이 실행 되돌리기” 버튼은 실행 카드에 있습니다.
step-connect = 이 서버 연결
step-connect-offline = 연습용 가상 서버 연결
step-find-programs = 프로그램 찾기
step-found-program = 찾았습니다: { $program }
step-where-keep-is = “기록장에 남기기” 버튼은 실행 카드 맨 아래에 있습니다.
step-open-ledger = 기록장 열기
step-go-to-break-it = 허점 찾기로 이동
step-open-desk = 대조 작업대 열기
step-open-instrument = 열기
step-have-looked = 확인 완료
step-skeleton = 기본 양식으로 시작
step-open-editor = 편집기에서 열기
step-try-on-bench = 훅 시험해 보기
step-not-yet = 아직 완성되지 않았습니다.
step-example = 완성된 예시
step-use-example = 내 것을 이 예시로 교체
step-own-words = 내 말로 바꿔 쓰기
step-your-instruction = 내 지시(어느 언어든 됩니다)
step-book = 교재에서는
lesson-takes = 실습에는 { $minutes }분쯤 걸립니다.
project-choose-first = 먼저 앞 단계에서 내 폴더를 고르세요.
project-none-yet = 내 폴더를 고르면 여기에 나타납니다.
project-use-folder = 이 폴더 쓰기
project-write-job = 작업 작성하기
project-change-job = “{ $title }” 작업 열기
project-save-job-first = 먼저 앞 단계에서 작업을 저장하세요.
project-where-run-is = 이력 위에 있는 내 작업의 “실행”을 누르세요.
rack-more = 다른 도구…
rail-more = 더 보기…
step-usual-words = 수업의 지시 그대로 쓰기
lesson-finished = 이 과에 필요한 단계를 모두 마쳤습니다.
lesson-rest-is-extra = “선택 사항” 표시가 있는 단계는 시간이 날 때 해 보세요.
lesson-go-to-meeting = 준비물 보기
step-next = 다음 단계
step-add-file = 이 파일 넣기
step-not-saved = 입력한 내용을 아직 저장하지 않았습니다. 편집기 위의 “저장”을 누르세요.
step-save-first = { $path }에 입력한 내용이 저장되지 않았습니다. “파일”에서 열어 먼저 저장하거나 버리세요.
step-earlier-unfinished = “{ $title }” 단계를 아직 마치지 않아, 에이전트가 미완성 파일을 받게 됩니다.
step-rehearsal-follows-example = 리허설에서는 모델이 예시에 맞춰 쓴 대본을 따릅니다. 내가 쓴 것은 읽지 않으므로, 결과가 달라도 내 잘못이 아닙니다.
step-bench-passed = 훅 시험대에서 내 훅이 막아야 할 명령은 모두 막고, 나머지는 통과시켰습니다.
