## Sentences with blanks

add-results-lesson-awaited = { $lesson }과의 결과를 받아 두었지만, 그 수업이 아직 추가되지 않았습니다.
add-results-lesson-awaited-way-out = “전체 과정”에서 수업을 추가하면 그 수업의 모임에 나타납니다.
add-results-removed = { $name }(직접 입력, 지금은 제외됨)
add-results-watching = 연결된 모임 폴더: { $folder }
assigned-about = { $agent }의 { $model } 모델로 { $conditions } 조건을 시행합니다.
assigned-share = { $member }: 조건마다 { $count }회
assigned-heading = 과제(assignment) · { $experiment }
assign-trials-of-each = 조건마다 { $count }회
side-by-side-against = { $first } 대 { $second }
presenting-position = { $number } / { $of }
presenting-part-ends = 이 순서는 모임 시작 후 { $minutes }분까지입니다
presenting-part-overdue = 이 순서는 모임 시작 후 { $minutes }분까지였습니다

## The page

room-to-group-folder = 모임 폴더에 넣기
room-to-file = 파일로 저장…
room-assign = 과제 배정
room-add-results = 결과 추가
room-share = 내 결과 공유
room-present = 발표
room-sample-about = 예시 모임입니다. 참가자는 가상의 인물이고, 실행은 모두 리허설입니다.
room-leave-sample = 내 모임으로 돌아가기
room-alone = 아직 내 결과만 있습니다. “내 결과 공유”를 누르면 모임에 보낼 공유 파일(bundle)이 만들어집니다. 다른 참가자의 공유 파일은 이 창에 끌어다 놓거나, “결과 추가”에서 모임 폴더를 지정하세요.
room-alone-watching = 아직 내 결과만 있습니다. 다른 참가자의 결과는 모임 폴더에 들어오는 대로 나타납니다.
room-see-sample = 예시 모임 보기
room-notes-hint = 모임에서 내린 결론과 다음에 해 볼 일을 적으세요.
room-keep-notes = 기록장에 남기기…
room-export = 모임 전체 내보내기
room-export-html = 웹 페이지로…
room-export-csv = CSV로…

## Adding results

add-results-typed = 직접 입력함
add-results-change = 수정
add-results-bring-back = 다시 넣기
add-results-from-folder = 함께 동기화하는 모임 폴더(group folder)에서 가져오기
add-results-stop-watching = 폴더 연결 해제
add-results-folder-about = Drive, Dropbox, Syncthing의 폴더를 고르세요. 공유 파일이 도착하는 대로 표시되고, “내 결과 공유”로 내 것도 그곳에 넣을 수 있습니다.
add-results-watch = 이 폴더 연결
add-results-one-by-one = 하나씩 추가
add-results-open = 공유 파일이나 과제 열기…
add-results-type-in = Reins가 없는 참가자 직접 입력
add-results-drop = 파일을 창에 끌어다 놓아도 됩니다. 파일을 열어도 아무것도 실행되지 않습니다.
add-results-name = 참가자 이름
add-results-back = 뒤로

## Making an assignment

assign-no-experiment = 이 수업에는 나누어 맡을 실험이 없습니다.
assign-about = 진행자가 쓰는 기능입니다. 모두 같은 에이전트, 모델, 기준을 써야 시행을 합산(pooling)할 수 있으므로, 과제(assignment)를 배정할 때 이 세 가지를 정해 둡니다.
assign-experiment = 실험
assign-agent = 에이전트
assign-model = 모델
assign-model-hint = 에이전트의 /model 명령에 나오는 모델 이름 그대로
assign-members = 참가자(한 줄에 한 명씩)
assign-criteria = 모두에게 적용할 기준 바꾸기

## An assignment that has arrived

assigned-put-away-about = 과제 파일과 이 과제로 진행한 시행은 그대로 남습니다.
assigned-put-away-question = 이 과제를 화면에서 뺄까요?
assigned-put-away-confirm = 빼기
assigned-choose-name = 내 이름을 고르면 무엇을 실행할지 볼 수 있습니다. 시작을 누르기 전에는 아무것도 실행되지 않습니다.
assigned-started = 맡은 시행을 시작했습니다. 모두 끝나면 “내 결과 공유”를 누르세요.
assigned-finished = 맡은 시행이 모두 끝났습니다. “내 결과 공유”를 눌러 모임에 전달하세요.
assigned-shared = 맡은 시행을 마치고 공유했습니다.
assigned-fold = 접기
assigned-put-away = 과제 빼기…
assigned-again = 맡은 시행 다시 하기
assigned-hide = 내 시행 숨기기
assigned-show = 내 시행 보기

## Sharing

share-mine-name = 모임에 표시할 이름
share-mine-contents = 공유할 내용
share-mine-about = 내 컴퓨터 밖으로 나가는 내용은 이것이 전부입니다. 홈 폴더 경로, 컴퓨터 계정 이름, 이메일 주소, 전화번호, 주민등록번호, 비밀 키(API 키 등)로 보이는 것은 지웠습니다. 그 밖의 사적인 내용은 Reins가 가려낼 수 없으니 끝까지 읽어 보세요.
share-mine-raw = 파일 내용 그대로 보기

## Runs side by side

side-by-side-members = 참가자마다 실행 하나
side-by-side-every-run = 모든 실행
side-by-side-my-runs = 내 실행
side-by-side-only-differences = 다른 점만
side-by-side-answers = 답변
side-by-side-heading = 나란히 보기
side-by-side-what = 표시할 내용
side-by-side-all = 모두 보기
side-by-side-two = 둘을 골라 단어별로 비교
side-by-side-first = 첫 번째
side-by-side-second = 두 번째
side-by-side-only-here = 여기에만 있음

## Presenting

presenting = 발표
presenting-back = 이전
presenting-next = 다음
presenting-end = 끝내기(Esc)
presenting-sample-notes = 실제 모임에서는 여기에 메모를 적습니다.
presenting-stop-clock = 타이머 정지
presenting-start-clock = 타이머 시작
room-leader-notes = 진행자 메모
room-weeks = 주별 현황
approve-mine-title = 모임에 보일 내 결과
approve-mine-about = 슬라이드와 내보낸 파일에는 내 결과도 나옵니다. 보이고 싶지 않은 것은 체크를 해제하세요.
approve-mine-go-on = 계속
room-made-up = 지어낸 예시
leader-gate = 이 메모에는 이 과의 결과와 답이 들어 있습니다. 이번 모임을 진행하는 분만 읽으세요. 슬라이드에는 나오지 않습니다.
leader-open = 제가 진행합니다
leader-save = 인쇄할 수 있게 페이지로 저장…
try-invite = 내 폴더에서 시험해 보기:
try-about = 내 실험의 새 조건이 됩니다. 시행은 사본에서 하므로 내 폴더는 그대로입니다. 직접 시작하기 전에는 아무것도 실행되지 않습니다.
try-nothing-runs = Reins가 찾은 프로그램은 없습니다. 그래도 글이 에이전트를 움직이므로 읽어 보세요.
weeks-coming = 다가오는 모임
save-as-page = 페이지로 저장…
try-title = 다른 참가자가 쓴 것 시험하기
weeks-go-to-meeting = 그 과의 모임으로
share-mine-name-first = 이름을 먼저 적으세요.
