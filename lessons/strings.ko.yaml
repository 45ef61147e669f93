# The interface in Korean, model-translated from client/strings/. No Korean speaker has reviewed it.
format: 1
site:
  name: RepLab
  title: "RepLab: 비트 단위로 보는 언리얼 리플리케이션"
  pageTitle: "{page} · RepLab"
  notFound: 페이지를 찾을 수 없습니다.
  navigation: 사이트
  previous: 이전
  next: 다음
  skip: 코드로 건너뛰기
  openInTab: 새 탭에서 열기 ↗
  capped: "{total}개 중 처음 {shown}개만 표시합니다."
share:
  button: 공유
  copied: 링크를 복사했습니다.
  notCopied: 아래 링크를 복사하세요.
  link: 링크
  embed: 페이지에 삽입하기
  help: 코드, 값, 네트워크 설정, 보고 있는 화면이 링크 자체에 담깁니다. 아무것도 업로드되지 않습니다.
  long: 링크가 길어서 일부 메신저에서는 잘릴 수 있습니다.
  tooLarge: 링크에 담을 수 있는 2 MB를 넘습니다.
  notLoaded: 링크용 스크립트를 불러오지 못했습니다. 페이지를 새로 고쳐 다시 시도하세요.
  refused: 링크를 열 수 없으며, 바뀐 것은 없습니다. {reason}
  visiting: 링크로 받은 코드입니다. 내 초안은 그대로이며, 여기서 고친 내용은 버전에 보관됩니다.
  keep: 내 초안으로 삼기
  leave: 내 초안으로 돌아가기
work:
  heading: 내 작업
  help: 초안, 버전, 진도는 이 브라우저에 저장됩니다. 보관하거나 옮기거나 제출하려면 내보내세요.
  name: 이름(선택)
  nameHelp: 누구의 작업인지 강사가 알 수 있도록 내보낸 파일에 들어갑니다.
  export: 내보내기
  import: 가져오기…
  imported: 레슨 {count}개를 가져왔습니다.
  replaced: "다음 레슨의 초안을 바꿨습니다: {lessons}. 원래 초안은 각 레슨의 버전에 있습니다."
  unsaved: "브라우저 저장 공간이 가득 찼거나 차단되어 다음을 가져오지 못했습니다: {lessons}."
  refused: 아무것도 가져오지 않았습니다. {reason}
  tooLarge: 파일이 {megabytes} MB 한도를 넘습니다.
  unreadable: 파일을 읽을 수 없습니다.
versions:
  button: 버전
  heading: 이전 버전
  help: 코드가 다른 것으로 바뀌기 전에 여기에 보관됩니다. 버전을 복구하면 지금의 코드도 여기에 보관됩니다.
  restore: 복구
  restoreNamed: "{time} 버전 복구"
  unreadable: 브라우저 저장 공간에서 이 버전을 읽을 수 없습니다.
  reasons:
    reset: 초기화 전
    solution: 모범 답안 적용 전
    link: 링크의 코드 적용 전
    link edits: 링크의 코드를 고친 내용
    import: 가져오기 전
    restore: 버전 복구 전
    removal: 삭제됨
    new files: 같은 이름의 파일 추가 전
    other tab: 다른 탭에서 입력함
    unknown: 이전 코드
setAside:
  line: 이 코드로는 실행할 수 없어 콘솔 입력 “{code}”을(를) 제외했습니다. {reason}
  others: 다른 입력 {count}개도 제외했습니다.
workspaces:
  label: 작업 공간
  name: 작업 공간 이름
  delete: 작업 공간 삭제
  manage: 관리…
  confirm: “{name}” 작업 공간과 그 버전을 영구히 삭제할까요?
  confirmed: 영구 삭제
  badName: 작업 공간 이름을 입력하세요.
  nameTaken: "{name} 작업 공간이 이미 있습니다."
  untitled: 제목 없음
  linked: 링크로 받음
  earlier: 내 파일
  kept: 내 파일은 “{name}” 작업 공간에 보관되어 있습니다.
  include: 플레이그라운드 작업 공간 포함
  imported: 작업 공간 {count}개를 가져왔습니다.
  unsaved: 브라우저 저장 공간이 가득 찼거나 차단되어, 이 페이지를 떠나면 버전과 작업 공간이 사라질 수 있습니다.
course:
  menu: 강좌
  close: 닫기
  search: 주제, 증상, 이름으로 검색
  found: 레슨 {count}개를 찾았습니다.
  searchFailed: 검색 기능을 내려받지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.
  notCovered: 이 내용을 다루는 레슨이 없는 것 같습니다. 단어를 줄이거나 엔진 함수 이름으로 찾아보세요.
  progress: "{total}개 중 {solved}개 완료"
  solved: 완료
  started: 진행 중
  start: 강좌 시작하기
  resume: "이어서 하기: {lesson}"
  paths: 짧은 학습 경로
  pathStart: 이 경로 시작하기
  pathNext: "다음: {lesson}"
  pathDone: 경로 완료
  onPath: "{path} ({number}/{total})"
settings:
  panes: 창
  resetPanes: 기본 크기
  label: 설정
  theme: 테마
  themes:
    system: 시스템
    light: 밝게
    dark: 어둡게
  size: 글자 크기
  sizes:
    normal: 보통
    projector: 프로젝터
  language: 언어
  translationNote: 한국어 인터페이스는 언어 모델이 번역했습니다. 번역이 없는 부분과 시뮬레이터의 메시지는 영어로 표시됩니다.
home:
  heading: 비트 단위로 보는 언리얼 리플리케이션
  introduction: 언리얼 C++ 코드를 고치면서 어떤 비트가 전송되는지, 각 머신이 결국 어떤 값을 갖게 되는지 확인하세요. 모든 것이 브라우저에서 실행되며 코드는 밖으로 나가지 않습니다.
  audit:
    heading: 내 게임 가져오기
    summary: 프로젝트 폴더나 zip을 플레이그라운드에 놓으세요. 클래스마다 무엇이 리플리케이트되는지 보여 주고, 강좌에서 다루는 실수를 찾고, 어떤 클래스든 서버와 클라이언트에서 실행합니다.
    open: 내 프로젝트 점검하기
    example: 예제로 보기
    picture: "점검에서 발견된 항목: 보이는 증상, 호출 경로, 고치는 법, 관련 레슨."
  tools: 내 게임에 활용하기
  referenceSummary: 조건별 수신 대상, RPC가 실행되는 곳, 증상이나 로그로 찾는 레슨.
  unreadable: 읽을 수 없는 레슨
  disclaimer: 한국어 인터페이스는 언어 모델이 번역했습니다. RepLab은 Epic Games와 관련이 없습니다. Unreal과 Unreal Engine은 Epic Games, Inc.의 상표입니다.
sections:
  label: 섹션
  guide: 읽기
  checks: 검사
  editor: 코드
  values: 값
  fuzz: 퍼징
  bits: 비트
  outcome: 결과
  findings: 발견 사항
  classes: 클래스
layout:
  maximise: "{pane} 최대화"
  restore: 창 배치 복원
  resize: "{pane} 크기 조절"
  resizeHelp: 드래그하거나 방향키를 누르세요. 더블 클릭하거나 Enter를 누르면 기본 크기로 돌아갑니다.
  panes:
    guide: 레슨 본문
    checks: 검사
    editor: 코드
    values: 값
    fuzz: 퍼징
    bits: 비트
    outcome: 결과
    received: 수신한 값
    findings: 발견 사항
    classes: 리플리케이션 맵
guide:
  stage: "{number}단계: {title}"
  hint: 힌트 {number}
  showHint: 힌트 ({left}개 남음)
  noMoreHints: 남은 힌트 없음
  takeaway: 핵심 정리
  simplified: RepLab이 단순화한 부분
  untranslated: 이 레슨은 번역되지 않아 영어로 표시됩니다.
  modelTranslated: 이 레슨은 언어 모델이 영어에서 번역했습니다.
  translatedBy: "번역: {translator}"
  outdated: 이 번역이 만들어진 뒤에 영어 원문이 바뀌었습니다.
  readInEnglish: 영어로 읽기
  courseEnd: 전체 레슨 →
  docs: Epic의 관련 문서
  nextLesson: 다음 레슨 →
prediction:
  heading: 먼저 예측하기
  skip: 건너뛰기
  answer: "정답:"
  right: "맞혔습니다:"
  wrong: "아쉽네요. 정답:"
  veil: 예측을 고르면 결과가 나타납니다.
  reveal: 건너뛰고 보기
checks:
  heading: 검사
  ofSolution: 모범 답안
  score: "{total}개 중 {passed}개 통과"
  passed: "통과:"
  failed: "실패:"
  waiting: "실행 안 됨:"
  stale: 이전 결과
  showValue: 이 값 보내기
  showRun: 이 실행 보기
  showMoment: "{time} 시점의 {machine} 보기"
  showTime: "{time} 시점의 실행 보기"
  showLine: "{place} 위치로 이동"
  showingValue: “{check}” 검사의 값을 보내고 있습니다.
  showingRun: “{check}” 검사의 실행을 보고 있습니다.
  leave: 레슨으로 돌아가기
  nextFailure: "다음으로 고칠 것: {check}."
values:
  form: 보낼 값
  examples: 예시
  held: "수신 측의 기존 값: {members}"
  comparison: 보낸 값과 받은 값
  columns:
    member: 멤버
    sent: 보낸 값
    received: 받은 값
  different: ≠ 다름
  rounded: ≈ 반올림됨
  offBy: ≈ 오차 {error}
  isSet: 값 있음
  networkId: 네트워크 ID
  nullObject: "null"
  add: 추가
  remove: "{path} 삭제"
editor:
  label: "{file}. 에디터에서 나가려면 Escape를 누른 다음 Tab을 누르세요."
  files: 파일
  cost: 전체에서 이 줄이 차지하는 비트
  loadFailed: 에디터를 불러오지 못했습니다. 페이지를 새로 고쳐 다시 시도하세요.
  aidsFailed: 자동 완성, 밑줄 또는 변경 사항 보기를 불러오지 못했습니다. 페이지를 새로 고쳐 다시 시도하세요.
  reset: 초기화
  undo: 되돌리기
  undoHelp: 이전 코드를 복구합니다
  showSolution: 모범 답안
  hideSolution: 내 코드로
  applySolution: 적용
  solutionNotice: 모범 답안과 내 코드의 차이입니다(+, −). 내 초안은 그대로 있습니다.
  differs: 내 코드와 다름
  lessonChanged: 시작한 뒤에 레슨의 {files} 파일이 바뀌었습니다. 내 초안은 그대로이며, 초기화하면 새 코드를 볼 수 있습니다.
  dismiss: 닫기
  keys: 기호
  undoTyping: 입력 취소
  keyHelp: Ctrl+Space 자동 완성 · F1 설명 · Esc, Tab 나가기
  completions: 자동 완성
  declaredIn: "선언 위치: {place}"
  storage:
    blocked: 저장 공간이 가득 찼거나 차단되어 이 브라우저에 작업이 저장되지 않습니다. 떠나기 전에 사본을 보관하세요.
    set aside: 저장된 초안을 읽을 수 없어 새로 시작합니다. 그 초안은 브라우저 저장 공간에 남아 있습니다.
problems:
  label: 문제
  none: 문제가 없습니다.
  codes:
    syntax: 잘못된 C++
    type: 잘못된 C++
    unsupported: RepLab 미지원
    runtime: 런타임 오류
    limit: 한도 도달
    input: 값
    no-serializer: NetSerialize 없음
    expectation: 기대와 다름
  findings:
    bit-count-mismatch: 비트 수 불일치
    stale-field: 이전 값이 남은 필드
    bool-as-32-bits: 32비트 bool
    missing-trait: 트레이트 누락
    unbounded-count: 상한 없는 개수
    unreal-build: 언리얼에서 빌드되지 않음
    wrong-value: 잘못된 값
    never-sent: 전송되지 않음
    sender-changed: 송신 측 값 변경
    wrong-script-struct: 잘못된 스크립트 구조체
    assumed: 가정함
    skipped-call: 건너뜀
    simplified: 단순화됨
    trap: 도달하면 거부
  auditFindings:
    unregistered-property: 등록되지 않은 프로퍼티
    missing-super: Super 호출 누락
    never-replicated: 리플리케이트되지 않음
    client-write: 클라이언트에서 씀
    multicast-from-client: 클라이언트에서 호출한 RPC
    server-only-on-client: 클라이언트에서 서버 전용 기능 사용
    reliable-in-tick: 매 프레임 Reliable RPC
    unchecked-argument: 검사하지 않은 인수
    validate-unused: 쓰이지 않는 검증 함수
    null-in-notify: RepNotify의 널 포인터
    write-then-destroy: 쓴 직후 파괴
    unmarked-write: 표시하지 않은 쓰기
  severities:
    error: 오류
    warning: 경고
    note: 참고
  ours: RepLab 오류
  stuck: 실행이 끝나지 않아 중단했습니다. 코드를 고치면 다시 실행합니다.
  crashed: 코드의 잘못이 아닙니다. 코드를 고치면 다시 시도합니다. {detail}
  notLoaded: 시뮬레이터를 불러오지 못했습니다.
help:
  COND_None: 값이 바뀔 때마다 액터를 가진 모든 커넥션에 보냅니다.
  COND_InitialOnly: 액터가 커넥션에 도착할 때만 보냅니다.
  COND_OwnerOnly: 액터를 소유한 커넥션에만 보냅니다.
  COND_SkipOwner: 액터를 소유한 커넥션을 뺀 모든 커넥션에 보냅니다.
  COND_SimulatedOnly: 액터가 시뮬레이티드 프록시인 곳에만 보냅니다. 오너가 아니라 롤을 기준으로 합니다.
  COND_AutonomousOnly: 액터가 자율 프록시인 곳에만 보냅니다. 소유한다고 자율 프록시가 되지는 않습니다.
  COND_SimulatedOrPhysics: 액터가 시뮬레이티드 프록시인 곳에 보내고, 피직스를 리플리케이트하는 동안에는 모두에게 보냅니다.
  COND_InitialOrOwner: 액터가 도착할 때는 모두에게, 그 뒤에는 오너에게만 보냅니다.
  COND_Custom: 켜져 있는 동안 보냅니다. 스위치 하나가 모든 커넥션에 적용됩니다.
  COND_ReplayOrOwner: 오너와 리플레이에 보냅니다.
  COND_ReplayOnly: 리플레이에만 보냅니다.
  COND_SimulatedOnlyNoReplay: COND_SimulatedOnly와 같지만 리플레이에는 보내지 않습니다.
  COND_SimulatedOrPhysicsNoReplay: COND_SimulatedOrPhysics와 같지만 리플레이에는 보내지 않습니다.
  COND_SkipReplay: 리플레이를 뺀 모든 커넥션에 보냅니다.
  COND_Dynamic: 런타임에 오브젝트에 조건을 지정하기 전까지는 COND_None처럼 동작합니다.
  COND_Never: 보내지 않습니다.
  COND_NetGroup: 프로퍼티가 아닌 서브오브젝트용입니다. 해당 그룹 중 하나에 속한 플레이어에게 보냅니다.
  REPNOTIFY_OnChanged: 받은 값이 클라이언트의 값과 다를 때만 RepNotify가 실행됩니다.
  REPNOTIFY_Always: 클라이언트가 이미 같은 값을 갖고 있어도 값을 받을 때마다 RepNotify가 실행됩니다.
  ROLE_Authority: 이 머신의 사본이 기준입니다.
  ROLE_AutonomousProxy: 그 클라이언트의 플레이어가 조종하는 액터의 사본입니다.
  ROLE_SimulatedProxy: 서버를 따르기만 하는 클라이언트의 사본입니다.
  DORM_Never: 액터가 휴면 상태가 되지 않습니다.
  DORM_Awake: 액터가 평소대로 리플리케이션 대상으로 고려됩니다.
  DORM_DormantAll: 플러시하거나 깨울 때까지 서버가 모든 커넥션에서 이 액터를 고려하지 않습니다.
  DORM_Initial: 레벨에 배치된 액터가 휴면 상태로 시작하며, 플러시하거나 깨울 때까지 아무것도 보내지 않습니다.
  DOREPLIFETIME: 리플리케이트할 프로퍼티를 조건 없이 등록합니다.
  DOREPLIFETIME_CONDITION: 리플리케이트할 프로퍼티를 어느 커넥션이 받을지 정하는 조건과 함께 등록합니다.
  DOREPLIFETIME_CONDITION_NOTIFY: 프로퍼티를 조건과 함께 등록하고 RepNotify가 실행되는 때를 정합니다.
  DOREPLIFETIME_WITH_PARAMS_FAST: 프로퍼티를 FDoRepLifetimeParams로 등록합니다. 푸시 기반으로 만들 수 있습니다.
  DOREPLIFETIME_ACTIVE_OVERRIDE: PreReplication에서 COND_Custom 프로퍼티를 모든 커넥션에 대해 켜거나 끕니다.
  MARK_PROPERTY_DIRTY_FROM_NAME: 프로퍼티가 바뀌었을 수 있다고 푸시 모델에 알려 비교하게 합니다.
  GetLifetimeReplicatedProps: 클래스의 리플리케이트되는 프로퍼티를 나열합니다. 오브젝트마다가 아니라 클래스에 대해 실행됩니다.
  Replicated: 서버가 이 프로퍼티를 클라이언트에 보냅니다. 등록도 해야 합니다.
  ReplicatedUsing: Replicated와 같고, 새 값이 도착하면 클라이언트에서 실행할 UFUNCTION을 지정합니다.
  NotReplicated: 구조체가 멤버별로 리플리케이트될 때 이 멤버를 뺍니다.
  Server: 액터를 소유한 클라이언트에서 호출하면 서버에서 실행됩니다.
  Client: 서버에서 호출하면 액터를 소유한 클라이언트에서 실행됩니다.
  NetMulticast: 서버에서 호출하면 서버와 그 액터를 가진 모든 클라이언트에서 실행됩니다.
  Reliable: 수신이 확인될 때까지 다시 보내며, 그 액터의 다른 Reliable 호출과 순서대로 실행됩니다.
  Unreliable: 한 번만 보냅니다. 패킷이 유실되면 실행되지 않습니다.
  WithValidation: _Validate 함수가 먼저 실행됩니다. false를 반환하면 호출한 쪽의 연결이 끊어집니다.
  bReplicates: 서버가 이 액터를 클라이언트에 보낼지 정합니다. 생성자에서 설정하세요.
  bAlwaysRelevant: 거리와 상관없이 모든 커넥션이 액터를 받습니다.
  bOnlyRelevantToOwner: 액터를 소유한 커넥션만 액터를 받습니다.
  bNetUseOwnerRelevancy: 오너가 연관성이 있는 곳이면 이 액터도 연관성이 있습니다.
  SetNetCullDistanceSquared: 액터가 연관성을 갖는 거리(센티미터)의 제곱을 설정합니다.
  SetNetUpdateFrequency: 서버가 액터를 1초에 최대 몇 번 고려할지 설정합니다.
  NetPriority: 커넥션에 모든 것을 보낼 여유가 없을 때 이 액터가 받는 몫입니다.
  HasAuthority: 이 사본이 ROLE_Authority인지 여부입니다. 서버에서, 또는 클라이언트가 직접 스폰한 액터에서 참입니다.
  SetOwner: 오너 체인이 액터를 소유한 커넥션을 정하고, 따라서 RPC와 조건도 정합니다.
  ForceNetUpdate: 서버가 다음 기회에 액터를 고려하게 하고 휴면을 플러시합니다.
  FlushNetDormancy: 휴면 중인 액터가 한 번 더 리플리케이트되게 합니다. 프로퍼티를 바꾸기 전에 호출하세요.
  SetNetDormancy: 액터를 휴면시키거나 깨웁니다.
  AddReplicatedSubObject: 오브젝트를 액터를 통해 리플리케이트합니다. bReplicateUsingRegisteredSubObjectList가 필요합니다.
  MarkItemDirty: 패스트 배열의 항목을 추가하거나 바꾼 뒤 호출하세요.
  MarkArrayDirty: 패스트 배열에서 항목을 제거한 뒤 호출하세요.
  FArchive: 비트 스트림입니다. 같은 호출이 송신 측에서는 쓰고 수신 측에서는 읽습니다.
  NetSerialize: 구조체를 쓰거나 읽습니다. 구조체의 트레이트에 WithNetSerializer가 있어야 엔진이 호출합니다.
  IsSaving: 쓰는 쪽 머신에서 참입니다.
  IsLoading: 읽는 쪽 머신에서 참입니다.
  SetError: 읽은 값이 올바를 수 없을 때처럼, 스트림이 잘못되었다고 표시합니다.
  SerializeBits: 주소에 있는 하위 비트들을 쓰거나 읽습니다.
  SerializeInt: Max보다 작은 수를 대략 Max에 필요한 만큼의 비트로 쓰거나 읽습니다.
  SerializeIntPacked: 수를 바이트마다 7비트씩 담아 바이트 단위로 쓰거나 읽습니다.
  SerializeObject: 오브젝트 레퍼런스를 네트워크 ID로 쓰거나 읽습니다.
  SerializePackedVector: 각 성분을 1/Scale 단위로 반올림하고, 가장 큰 성분에 필요한 만큼 비트를 씁니다.
  SerializeFixedVector: ±MaxValue 범위의 각 성분을 정확히 NumBits 비트로 보냅니다.
  FVector_NetQuantize: 정수로 반올림해 보내는 벡터입니다.
  FVector_NetQuantize10: 소수 첫째 자리까지 반올림해 보내는 벡터입니다.
  FVector_NetQuantize100: 소수 둘째 자리까지 반올림해 보내는 벡터입니다.
  FVector_NetQuantizeNormal: ±1 범위의 벡터로, 성분마다 16비트로 보냅니다.
bits:
  amount: "{count}비트"
  unit: 비트
  ofStruct: ({struct})
  ofRun: (실행 전체)
  running: 실행 중…
  stale: 마지막 정상 실행의 결과
  noResult: 실행되지 않음
  empty: 기록된 비트가 없습니다.
  grid: 스트림 순서대로 나열한 비트입니다. 아래 표에 같은 필드가 있습니다.
  order: 스트림 순서는 하위 비트가 먼저라서 숫자가 거꾸로 읽힙니다. 비트, 필드, 줄을 가리키고 클릭해 고정하세요.
  single: "{bit}번 비트"
  range: "{first}–{last}번 비트"
  binary: "상위 비트부터: {digits}"
  several: 필드 {count}개, {bits}
  cappedGrid: "{total}비트 중 처음 {shown}비트만 그립니다."
  columns:
    field: 필드
    start: 위치
    length: 비트
    value: 값
  noteMark: †
  unnamed: (이름 없음)
  headers: 헤더 ({bits})
  evenCost: "{sends} × {bits}"
  meanCost: "{sends} × ~{bits}"
  was: 이전 {count}
  changed: 바뀐 {count}비트에 밑줄을 그었습니다.
  changedField: 바뀜
  levels:
    bunch: 번치
    opening: 여는 번치
    closing: 닫는 번치
    object: 오브젝트
    rpc: RPC
  readBand: 읽기
  outOfStep: "{bit}번 비트부터 읽는 쪽이 어긋납니다."
  stopsShort: 읽는 쪽이 {bit}번 비트 앞에서 멈춥니다.
  sides:
    written: 쓴 대로
    read: 읽은 대로
network:
  views: 실행 보기
  panes:
    properties: 누가 무엇을 받나
    rpcs: 호출
    machines: 머신
    log: 로그
    timeline: 패킷
    map: 지도
    movement: 이동
    play: 플레이
    bandwidth: 대역폭
    work: 서버 작업량
  notLoaded: 이 화면을 내려받지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.
  enlarge: 이 영역 최대화
  shownClients: 표시할 클라이언트
  clientRange: "{first} ~ {last}"
  lostConnections: ✕ {names} 연결 끊김
  setUp: 준비 단계
  time: "{ms} ms"
  route: "{from} → {to}"
  disconnected: 연결 끊김
  left: 나감
  notJoined: 아직 접속 안 함
  suspect: 여기서 실패
  window: "{total}개 중 {first}~{last}번째를 표시합니다. 나머지는 시간 커서를 옮겨 보세요."
  emptyLog: 기록된 로그가 없습니다.
  filter: 오브젝트 찾기
  noMatch: 일치하는 오브젝트가 없습니다.
  moreObjects: "{total}개 중 {shown}개를 표시합니다. 나머지는 이름으로 찾으세요."
  fetching: 실행 규모가 커서 세부 정보를 얻기 위해 다시 실행하는 중…
  zoomIn: 확대
  zoomOut: 축소
  roles:
    authority: 오소리티
    autonomous proxy: 자율 프록시
    simulated proxy: 시뮬레이티드 프록시
    none: 롤 없음
  roleHelp:
    authority: 이 사본이 오브젝트의 상태를 결정합니다.
    autonomous proxy: 서버를 따르며, 이 머신의 플레이어가 조종합니다.
    simulated proxy: 서버를 따릅니다.
    none: 리플리케이션에 참여하지 않습니다.
  netModes:
    dedicated server: 데디케이티드
    listen server: 리슨
transport:
  label: 시간
  play: 재생
  pause: 일시 정지
  back: 한 틱 뒤로
  forward: 한 틱 앞으로
  cursor: 시간 커서
  end: "{time}, 끝"
  speed: 재생 속도
  times: "{speed}×"
experiment:
  network: 네트워크
  summary: "{latency} ms, 손실 {loss}%"
  settings:
    latencyMs: 지연 시간(편도)
    jitterMs: 지터
    loss: 손실
    seed: 시드
  percent: "{percent}%"
  networkHelp: 설정은 실행 전체와 모든 커넥션에 적용됩니다.
  checksApart: 검사는 자체 네트워크 설정을 씁니다.
  resetNetwork: 시나리오 설정으로
  actions: 시간 커서 위치에서 행동하기
  changes: 내가 바꾼 것
  action: "{time}에 {label}"
  goneAction: 없어진 버튼
  line: "{time}에 {machine}: {code}"
  take: "{machine} 플레이, {from}~{until}"
  drop: 패킷 {ordinal} 버리기, {route}
  noLongerLost: "더 이상 유실되지 않음: {contents}. 이번 실행에서는 버렸던 시점({route}, {time})에 전송되지 않습니다. 버릴 패킷을 다시 고르세요."
  noSuchPacket: "유실되는 것이 없음: 이번 실행에는 패킷 {ordinal}({route})이 없습니다."
  remove: "제거: {change}"
  removeAll: 모두 제거
  console: 콘솔
  machine: 실행할 머신
  statement: C++ 문장
  placeholder: 시간 커서 위치에서 실행할 C++ 문장
  run: 실행
  lineRefused: "실행하지 않음: {reason}"
  lineNotRun: 시뮬레이터가 응답하지 않았습니다. 다시 시도하세요.
packets:
  title: 패킷 {ordinal}
  previous: 데이터가 있는 이전 패킷
  next: 데이터가 있는 다음 패킷
  drop: 버리기
  restore: 복구
  dropHelp: 이 패킷이 유실된 상태로 다시 실행합니다
  list: 패킷 목록
  includeAcks: ACK 전용 패킷 포함
  ackOnly: 수신 확인만
  none: 데이터를 담은 패킷이 없습니다.
  lost: ✕ 유실
  sent: "{time}에 전송"
  sentInSetUp: 준비 단계에 전송
  nothingSince: 준비 단계 이후 보낸 데이터 없음
  arrives: "{time}에 도착"
  acked: "{time}에 수신 확인"
  reportedLost: "{time}에 유실로 보고됨"
  refused: "{time}에 수락되지 않았다고 보고됨"
  noLabels: 이 패킷의 필드에 이름을 붙일 수 없었습니다.
  carries: "담긴 내용: {contents}"
  laneValue: 패킷 {ordinal}, {bits}. {fate}. {contents}
  legend:
    data: 데이터
    ack: ACK 전용
    lost: 유실
    flight: 전송 경로
    ackFlight: 그 ACK
    height: "높이: 비트 수의 제곱근"
machines:
  showAll: 모두 보기
  onlyDifferences: 차이만 보기
  noDifferences: 표시된 모든 머신이 서버와 일치합니다.
  noCopy: 사본 없음
  differs: 서버와 다름
  age: "{ms} ms째"
  notReplicated: 리플리케이트 안 됨
  why: 왜?
deliveries:
  property: 프로퍼티
  none: 리플리케이트되는 프로퍼티가 없습니다.
  inFlight: → 전송 중
  changedHere: ✕ 여기서 바꿈
  differs: ✕ 다름
  noTarget: ✕ 대상 없음
  beforeFlush: ✕ 플러시 전 변경
  destroyed: – 파괴됨
  asleep: ✓ 휴면
  unknown: 왜?
  sends: 실행 전체에서 {count}번 전송, {bits}
  causes:
    sent: ✓ 전송됨
    unchanged: ✓ 전송됨
    default: ✓ 기본값
    condition: ✕ 조건
    not registered: ✕ 등록 안 됨
    not relevant: – 연관성 없음
    dormant: ✕ 휴면
    not marked: ✕ 더티 표시 없음
    not due: … 아직 차례 아님
    saturated: … 포화
    lost: … 유실
why:
  subject: "{machine}의 {name}:"
  close: 설명 닫기
  showPacket: 패킷 보기
  authority: 서버 자신의 사본이며, 클라이언트의 사본이 이를 따릅니다.
  notOnServer: 이 시점에 서버에는 그런 오브젝트가 없습니다.
  onlyHere: 서버에는 그런 오브젝트가 없습니다. 이 머신이 만든 것입니다.
  destroyedThere: 서버는 이것을 파괴했고, 이 머신에는 아직 사본이 남아 있습니다.
  notJoined: 이 클라이언트는 아직 접속하지 않았습니다.
  disconnected: 이 클라이언트는 연결이 끊겼습니다. 갖고 있던 것은 유지하지만 더는 받지 않습니다.
  hasCopy: 이 머신에 사본이 있습니다. 롤은 {role}입니다.
  unknown: 실행 기록에 이유가 남아 있지 않습니다.
reasons:
  notConnected: 이 클라이언트는 연결되어 있지 않습니다.
  doesNotReplicate: "{actor}은(는) 리플리케이트되지 않습니다. bReplicates가 false입니다."
  notSpawned: "{actor}의 스폰이 끝나지 않아 아직 보내지 않습니다."
  destroyed: 서버가 {actor}을(를) 파괴했습니다.
  destroyedHere: 이 클라이언트가 {actor}의 자기 사본을 파괴했고, 서버는 이를 모릅니다.
  tornOff: "{actor}은(는) 티어 오프되어 더는 아무것도 보내지 않습니다."
  dormant: "{actor}은(는) 휴면 상태여서 플러시할 때까지 아무것도 보내지 않습니다."
  notRelevant: "{actor}은(는) 여기로 보내지 않습니다. 이유: {rule}."
  relevant: "마지막 업데이트 때 {actor}은(는) 여기에 연관성이 있었습니다. 이유: {rule}."
  lingers: "{actor}은(는) 더 이상 여기에 연관성이 없습니다. 이유: {rule}. 채널은 5초 동안 열려 있습니다."
  hasActor: 서버가 이 액터를 보냈습니다.
  hasPart: 소속 액터인 {actor}와(과) 함께 옵니다.
  notDue: 액터의 다음 업데이트를 기다립니다.
  saturated: 이 액터의 차례가 오기 전에 연결이 가득 찼습니다.
  heldBack: 시나리오가 {name}의 전송을 붙잡아 두고 있습니다. 패킷 손실로도 같은 일이 생깁니다.
  paused: 릴라이어블로 보낸 {actor}의 큰 업데이트가 확인 응답을 받을 때까지 기다립니다.
  tooLarge: "{actor}의 업데이트가 번치 하나에 담기에 너무 커서 보내지 못했습니다."
  notListed: "{object}은(는) 리플리케이트하도록 설정되지 않았거나 서브오브젝트로 등록되지 않았습니다."
  partWithheld: "{rule}."
  notReplicated: Replicated로 지정되지 않아 머신마다 자기 값을 유지합니다.
  notRegistered: GetLifetimeReplicatedProps에 등록되지 않았습니다.
  condition: "{condition}: {rule}."
  notMarked: 값이 바뀌었지만 푸시 모델의 더티 표시를 하지 않았습니다.
  itemNotMarked: 서버에서 {part}이(가) 바뀌었지만 더티 표시를 하지 않아 그 변경은 보내지 않습니다.
  beforeFlush: "{actor}을(를) 플러시하기 전에 바꿨으므로 그 변경은 보내지 않습니다."
  comparedEqual: 서버에서 {part}이(가) 바뀌었지만 구조체 비교 결과가 여전히 같아서 아무것도 보내지 않습니다.
  partNotSent: "{part}은(는) 구조체에서 리플리케이트되는 멤버가 아니어서 머신마다 자기 값을 유지합니다."
  leaving: 기록되었으며 다음 패킷으로 출발합니다.
  inFlight: 전송 중입니다. 패킷은 {sent}에 출발했고 {arrival}에 도착합니다.
  lost: 업데이트 하나가 유실되었습니다. {sent}에 출발한 패킷이 {mishap}. 서버가 알게 되면 다시 보냅니다.
  openingLost: 채널을 여는 번치가 유실되었습니다. {sent}에 출발한 패킷이 {mishap}. 서버가 알게 되면 다시 보냅니다.
  resent: 이것을 담고 {sent}에 출발한 패킷이 {mishap}. 다시 보냈으며 {arrival}에 도착합니다.
  held: 도착했지만 같은 채널의 앞선 릴라이어블 번치를 기다립니다.
  corrupted: "{sent}에 출발한 패킷의 비트 하나가 도중에 뒤집혔습니다."
  changedHere: 이 클라이언트가 {part}의 자기 사본을 바꿨습니다. 서버는 이를 모르므로 되돌릴 값을 보내지 않습니다.
  ownItem: "{part}은(는) 이 클라이언트의 사본이 처음부터 갖고 있던 항목입니다. ID가 없어 어떤 업데이트도 이를 대체하지 않습니다."
  staleItem: 이 액터의 채널이 없는 동안 서버가 {part}을(를) 제거해서 어떤 업데이트도 이를 제거하지 않습니다.
  targetDoesNotReplicate: "{part}이(가) 가리키는 {target}은(는) 리플리케이트되지 않으므로 여기서는 null입니다."
  targetAbsent: "{part}이(가) 가리키는 {target}이(가) 이 클라이언트에 없으므로 여기서는 null입니다. {why}"
  targetDestroyed: "{part}이(가) 가리키는 {target}을(를) 서버가 파괴했습니다."
  altered: "{part}은(는) {sentValue}(으)로 보냈고 {readValue}(으)로 읽혔습니다. 시리얼라이저가 값을 정확히 전달하지 않습니다."
  itemOrder: 서버와 항목은 같지만 순서가 다릅니다. 패스트 배열은 순서를 유지하지 않습니다.
  unexplained: "{part}이(가) 다르지만 실행 기록에 이유가 남아 있지 않습니다."
  sent: 최신 값을 보냈습니다.
  lastValue: 최신 값을 갖고 있지만 더는 받지 않습니다. {why}
  nothingMarked: 마지막으로 보낸 뒤 더티 표시된 것이 없습니다.
  isDefault: 줄곧 기본값이어서 아무것도 보내지 않았습니다.
  alwaysRelevant: bAlwaysRelevant가 설정되어 있습니다
  ownActor: 이 플레이어의 컨트롤러 또는 폰입니다
  instigated: 이 플레이어의 폰이 인스티게이터입니다
  owned: 이 플레이어가 소유합니다
  near: 컬 거리 안에 있습니다
  replay: 리플레이는 위치와 상관없이 기록합니다
  overrideSaidYes: "{class}::IsNetRelevantFor가 {actor}에 대해 true를 반환했습니다"
  overrideSaidNo: "{class}::IsNetRelevantFor가 {actor}에 대해 false를 반환했습니다"
  ownerOnly: 소유자에게만 연관성이 있습니다
  hidden: 숨겨져 있고 루트에 콜리전이 없습니다
  far: 컬 거리 밖에 있습니다
  followsOwner: "소유자의 연관성을 따릅니다({leader}: {rule})"
  followsParent: "부착된 액터의 연관성을 따릅니다({leader}: {rule})"
  policy: "{text}"
  switchedOff: 스위치가 꺼져 있습니다
  notOwner: 이 클라이언트는 액터를 소유하지 않습니다
  isOwner: 이 클라이언트가 액터를 소유합니다
  isAutonomous: 이 클라이언트의 사본은 자율 프록시입니다
  isSimulated: 이 클라이언트의 사본은 시뮬레이티드 프록시입니다
  isSimulatedOwner: 이 클라이언트는 액터를 소유하지만 사본은 시뮬레이티드 프록시입니다
  isReplay: 이 연결은 리플레이입니다
  notReplay: 이 연결은 리플레이가 아닙니다
  initialOnly: 액터가 처음 도착할 때만 보냅니다
  initialOrOwner: 이 클라이언트는 액터를 소유하지 않으므로 액터가 처음 도착할 때만 보냅니다
  never: 절대 보내지 않습니다
  notInGroup: 이 클라이언트는 그 그룹 중 어디에도 속하지 않습니다
  partCondition: "{object}의 조건은 {condition}입니다: {rule}"
  notSupported: "{object}의 IsSupportedForNetworking이 false입니다"
  skipsSuper: "{class}::ReplicateSubobjects가 컴포넌트를 보내는 Super를 호출하지 않습니다"
  droppedByUser: 직접 버려서 유실되었습니다
  droppedByStep: 시나리오의 drop 단계로 유실되었습니다
  droppedByChance: 네트워크의 패킷 손실로 유실되었습니다
  overtaken: 나중 패킷에 추월당해 버려졌습니다
  beforeOpening: 액터의 채널이 열리기 전에 도착해 거부되었습니다
  time: "{ms} ms"
  setUp: 준비 단계
  callOnDestroyed: 오브젝트가 이미 파괴되었습니다.
  callNotConnected: "{client}은(는) 연결되어 있지 않습니다."
  callNotOwned: "{client}은(는) {actor}을(를) 소유하지 않습니다."
  callNoChannel: "{actor}에 열린 채널이 없습니다. 휴면 상태이거나 더 이상 연관성이 없습니다."
  callNotReplicated: "{object}은(는) 이 클라이언트로 리플리케이트되지 않습니다."
  callSaturated: 연결이 포화 상태입니다.
  callWrongKind: 클라이언트는 Server RPC만 보낼 수 있습니다.
  callNotOwnedOnServer: 서버에서는 {client}이(가) {actor}을(를) 소유하지 않습니다.
  callOnClient: 클라이언트는 Server RPC를 실행하지 않습니다.
  callInvalid: "{validate}이(가) false를 반환해 본문을 건너뜁니다."
  callClosed: 이 호출을 받는 동안 {validate}이(가) 실패해 {peer}와(과)의 연결을 닫습니다.
  callNotSent: "{peer}에 보내지 않았습니다: {rule}."
  callTornOff: "{actor}은(는) 티어 오프되었습니다"
  callNotRelevant: "{actor}은(는) 그곳에 연관성이 없습니다({rule})"
  callNoRoom: 연결이 포화 상태입니다
  callTooMany: 한 번의 네트워크 업데이트에 언릴라이어블 호출이 너무 많습니다
  callTooLate: 연결이 닫혀 있습니다
  callTooLarge: 번치가 {bytes}바이트인데 최대는 {limit}바이트입니다
  callOverflowed: 릴라이어블 버퍼가 넘쳤습니다
failures:
  unmet: "{ms} ms에 {machine}에서 기대한 것: {expected}."
  met: "{machine}: {expected}"
  seed: (네트워크 시드 {seed})
  order: "도착 순서: {order}."
  next: "{first} 다음 {second}"
  everyOrder: "{orders}가지 도착 순서 모두에서 모든 검사"
  inFile: "{problem} ({file}, {line}행)"
  couldNotRun: 작성한 코드로는 이 검사를 실행할 수 없습니다.
  there: "실제 값: {values}."
  is: "{code} = {value}"
  and: "{first}, {second}"
  sameAsServer: "{code}의 값이 서버와 같음"
  noServerValue: 서버에는 이 값이 없습니다.
  differs: 그 머신에서는 {own}, 서버에서는 {servers}입니다.
  absent: 그 머신에는 {actors}이(가) 없습니다.
  or: "{first}, {second}"
  about: "{subject}: {why}"
  atLine: "{why} ({place})"
  needsDefault: "{actor}은(는) 리플리케이트되지 않습니다. 블루프린트에서 설정한다면 시나리오에 다음을 추가하세요: {setting}"
  logLine: “{text}”이(가) 들어 있는 로그 줄
  noLogLine: 그런 줄이 없습니다.
  toRun: "{rpc} 실행"
  toRunTimes: "{rpc} {times} 실행"
  notToRun: "{rpc}이(가) 실행되지 않음"
  ran: 실제로는 {times} 실행되었습니다.
  once: 1번
  times: "{runs}번"
  atLeast: "{times} 이상"
  atMost: "{times} 이하"
  between: "{least}~{most}번"
  toBeSent: "{rpc} {times} 전송"
  wasSent: 실제로는 {times} 전송되었습니다.
  neverSent: "{secret}이(가) {client}에 한 번도 전송되지 않음"
  theValue: 값 {value}
  bitsLeaked: 실제로는 {bits}비트가 전송되었습니다.
  valueLeaked: 이 값은 {ms} ms에 {place}에 담겨 전송되었습니다.
  unlabelled: 한 패킷의 필드를 읽을 수 없어 알 수 없습니다.
  drawn: "(이번 실행에서 뽑은 값: {values}.)"
  ownOperator: 이 검사가 직접 작성한 {name}을(를) 호출하게 되므로 코드를 판정할 수 없습니다. 레슨에서 주어진 타입과 연산자를 그대로 두세요.
  ownConversion: 이 검사가 직접 작성한 변환 연산자를 호출하게 되므로 코드를 판정할 수 없습니다. 레슨에서 주어진 타입을 그대로 두세요.
  ownName: 직접 작성한 {name}이(가) 엔진이나 이 검사가 쓰는 같은 이름을 가립니다. 다른 이름을 붙이세요.
  stopped: "{machine}에서: {why}"
  toBeConnected: "{client}이(가) 연결되어 있음"
  toBeDisconnected: "{client}의 연결이 끊김"
  isConnected: 아직 연결되어 있습니다.
  isNotConnected: 연결되어 있지 않습니다.
  least: "{unit} {limit} 이상"
  most: "{unit} {limit} 이하"
  measured: "{expected} ({actual})"
  was: "측정값: {actual}."
  wasAt: "측정값: {actual}({ms} ms 시점)."
  bits: 비트 수
  bitsPerSecond: 초당 비트 수
  comparisons: 프로퍼티 비교 횟수
  actorsConsidered: 검토한 액터 수
  correction: 보정 횟수
  corrections: 보정 횟수
  move: 이동
  error: "{machine}에서 {actor}의 위치 오차(cm)"
  errorWithin: "{machine}에서 {cm} cm 안에 있는 {actor}의 위치 오차(cm)"
  jump: "{machine}에서 {actor}이(가) 한 프레임에 움직인 거리(cm)"
  for: "{name}의 {unit}"
  of: "{name}의 {unit}"
  to: "{name}에 보낸 {unit}"
  from: "{name}에서 온 {unit}"
  lackedActor: 알 수 없음({machine}에 {actor}이(가) 없었습니다)
  noActor: 알 수 없음(그런 액터가 없었습니다)
  noMove: 알 수 없음. 서버가 {move}을 하나도 검사하지 않았습니다. 클라이언트가 조종하는 캐릭터만, 시간이 흐르는 동안에만 보정됩니다
  notDrawn: 알 수 없음({machine}에서 {actor}을(를) 두 프레임 연속으로 그리지 않았습니다)
  sent: "보낸 값: {members}."
  held: "수신 측이 갖고 있던 값: {members}."
  defaults: 기본값
  nothing: 없음
  noStruct: 이 레슨에는 구조체가 없습니다.
  noTrait: "{struct}에 WithNetSerializer가 없어 엔진이 NetSerialize를 호출하지 않습니다."
  lost: "{member}의 값이 송신 측에서는 {before}, 수신 측에서는 {after}입니다."
  tolerance: 허용 오차는 {tolerance}입니다.
  senderChanged: 저장하는 동안 송신 측의 {member}이(가) {before}에서 {after}(으)로 바뀌었습니다.
  tooManyBits: "{bits}비트를 쓰지만 최대 {limit}비트까지만 허용됩니다."
  expected: "기대한 것: {code}."
  forged: 수신 측에 위조된 {field}을(를) 보냈습니다.
  field: 필드
  makesRoom: 최대 {limit}개인데 요소 {size}개의 공간을 할당합니다.
  carriesOn: "{read}을(를) 읽고도 오류 없이 요소 {length}개로 계속 진행합니다. Ar.SetError()만이 패킷을 거부합니다."
calls:
  none: 호출된 RPC가 없습니다.
  outcomes:
    sent: 전송됨
    ran: 실행됨
    dropped: 버려짐
    failed validation: 검증 실패
    closed connection: 연결 종료
    lost: 유실
    joined: 접속
    left: 나감
    disconnected: 연결 끊김
  on: "{machine}에서"
  lost: 이 호출을 담은 패킷이 유실되었습니다.
  isResent: Reliable이므로 다시 보냅니다.
  isNotResent: Unreliable이므로 그것으로 끝입니다.
map:
  label: 위에서 본 {machine}의 지도
  actors: 액터 {count}개
  missing: ✕ {actors} 여기 없음
  furthest: "≠ {name}: {distance} 어긋남"
  centimetres: "{count} cm"
  metres: "{count} m"
  follow: 따라갈 액터
  nobody: 선택한 액터 없음
  position: "{name} 위치: {x}, {y}, {z}"
  sampled: 위치는 {ms} ms마다 기록했습니다.
  legend:
    actor: 액터
    viewer: 플레이어
    original: 서버에서의 위치
    missing: 여기 없음
    range: 컬 거리
bandwidth:
  receiver: 받는 쪽
  everyone: 모든 머신
  chart: 준비 단계 이후의 대역폭(kbit/s)
  summary: "{mean} kbit/s, 가장 붐빈 {ms} ms 동안 {peak}"
  columns:
    member: 프로퍼티 또는 RPC
    later: 비트
    bits: 준비 단계 포함
  objects: 오브젝트 {count}개
  total: 패킷 전체
serverWork:
  comparisons: 프로퍼티 비교 횟수
  actorsConsidered: 액터 고려 횟수
  comparisonsHelp: 내 프로퍼티 기준입니다. 보내든 안 보내든 비교마다 CPU를 씁니다.
  actorsConsideredHelp: 리플리케이트하려고 액터를 살펴본 횟수입니다.
  setUp: 준비 단계에서 {count}번 더 수행했습니다.
  chart: 틱당 평균 {mean}, 최대 {peak}
playground:
  title: 플레이그라운드
  summary: 내 게임의 프로젝트나 액터, NetSerialize를 넣고, 전송되는 모든 비트를 보면서 버그를 찾으세요.
  privacy: 아무 곳에나 파일을 놓으세요. 코드는 이 브라우저 밖으로 나가지 않습니다.
  drop: 프로젝트 폴더나 zip, 또는 .h, .cpp, .yaml 파일을 놓으세요
  openFiles: 파일 열기…
  startEmpty: 빈 상태로 시작
  example: 예제
  ownCode: (내 코드)
  struct: 구조체
  scenario: 시나리오
  mode: 코드로 할 일
  modes:
    audit: 점검
    struct: 시리얼라이저
    scenario: 시나리오
  link:
    visiting: 링크로 받은 코드입니다. 내 파일은 그대로이며, 고치면 새 작업 공간으로 보관됩니다.
    keep: 이 파일 보관하기
    leave: 내 파일로 돌아가기
  noStruct: (없음)
  noSerializer: NetSerialize를 선언한 구조체가 없습니다. 헤더와, 있다면 .cpp 파일을 붙여 넣거나 놓으세요. 액터를 실행하려면 점검을 누르세요.
  findings: 발견 사항
  findingCount: 발견 사항 {count}건
  noFindings: 이 값에서는 발견된 것이 없습니다. 퍼징으로 다른 값을 많이 시험할 수 있습니다.
  sides:
    value: 보낼 값
    into: 수신 측의 기존 값
  resetHelp: 구조체의 기본값으로 되돌립니다
  intoHelp: 이전 업데이트를 받은 뒤처럼, 비트를 읽기 전에 수신 측 구조체가 갖고 있는 값입니다.
  valueUnused: 표시된 비트는 이 값이 아니라 캡처한 데이터의 것입니다.
expectations:
  heading: 기대 조건
  score: "{total}개 중 {passed}개 충족"
  holds: ✓ 충족
  fails: ✕ 실패
  played: 스크립트의 검사는 직접 플레이한 실행에는 적용되지 않습니다. 다시 검사하려면 변경 사항에서 플레이를 제거하세요.
  none: 이 시나리오에는 기대 조건이 없습니다. expect, logged, connected, budget 단계 중 하나를 추가하세요.
files:
  add: 새 파일
  rename: 이름 바꾸기
  remove: 삭제
  name: 파일 이름
  namePlaceholder: MyStruct.cpp
  create: 만들기
  saveName: 이름 저장
  cancel: 취소
  dismiss: 닫기
  badName: < 나 > 가 없는 파일 이름을 입력하세요.
  projectFile: "{name} 파일에는 코드가 없어 추가하지 않았습니다. 이 파일이 있는 폴더를 놓으세요."
  badPath: 경로의 각 부분에는 이름이 있어야 하며, 점만으로는 안 됩니다.
  nameTaken: "{name} 파일이 이미 있습니다."
  removed: "{name} 파일을 삭제했습니다."
  replaced: "{names} 파일을 바꿨습니다."
  tooLarge: "{name} 파일은 2 MB 한도를 넘어 추가하지 않았습니다."
  binary: "{name} 파일은 C++ 소스가 아닌 바이너리여서 추가하지 않았습니다."
  unreadable: "{name} 항목은 읽을 수 없어 추가하지 않았습니다."
  repeated: 두 번째 {name} 파일은 추가하지 않았습니다. 파일마다 이름이 달라야 합니다.
project:
  openFolder: 폴더 열기…
  reading: 파일을 읽는 중…
  readingCount: "파일을 읽는 중: {total}개 중 {done}개…"
  notLoaded: 폴더를 읽는 스크립트를 불러오지 못했습니다. 페이지를 새로 고쳐 다시 시도하세요.
  noCode: "{name}에 C++ 코드가 없습니다. Intermediate와 Binaries 밖에 .h, .hpp, .inl, .cpp 파일이 없습니다."
  tooLarge: 소스 파일이 {name}에서 32 MB 한도를 넘어 아무것도 열지 않았습니다. 필요한 모듈만 여세요.
  tooMany: 소스 파일이 {count}개를 넘어 아무것도 열지 않았습니다. 필요한 모듈만 여세요.
  leftOut: "{name} 항목을 읽지 못했습니다. {reason}."
  reasons:
    denied: 브라우저의 접근이 거부되었거나, 선택한 뒤에 바뀌었습니다
    damaged: zip이 손상되었거나 zip 파일이 아닙니다
    encrypted: 암호가 필요합니다. 압축을 풀고 폴더를 여세요
    method: Deflate 압축만 지원합니다. 압축을 풀고 폴더를 여세요
    crowded: zip에 파일이 너무 많습니다. Source 폴더만 압축하세요
    deep: 폴더가 너무 깊이 중첩되어 있습니다
    badName: 이름에 < 나 > 가 있습니다
  tree: 모든 파일
  filter: 파일 필터
  filterHelp: 파일 {count}개에서 찾기
  noMatch: 경로에 이 단어가 들어간 파일이 없습니다.
assumptions:
  heading: 가정
  none: 이 실행에서는 아무것도 가정하지 않았습니다.
  value: "{name}의 값"
  placeholder: C++로 쓴 값
  set: 설정
  setName: "{name} 설정"
  given: 시나리오가 정한 값입니다. 빈 값으로 설정하면 취소됩니다.
  failed: 시나리오를 바꾸지 못했습니다. YAML을 고치거나 'assume'을 직접 편집하세요.
audit:
  running: 점검 중…
  stages:
    reading: 코드를 읽는 중…
    functions: 호출을 따라가는 중…
    serializers: 시리얼라이저 퍼징 중…
  failed: 점검을 끝내지 못했습니다. 코드의 잘못은 아니며, 코드를 고치면 다시 시도합니다. {detail}
  kind: 발견 사항의 종류
  everyKind: 모든 종류
  none: 발견된 것이 없습니다. 블루프린트가 함수를 호출할 수 있는 경우처럼, 알 수 없는 곳은 보고하지 않습니다.
  invitation: 프로젝트 폴더나 zip을 여기에 놓거나, 에디터에 액터를 붙여 넣으세요.
  effect: 증상
  chain: 호출 경로
  entries:
    input: 플레이어의 입력
    interface: 사용자 인터페이스
    notify: RepNotify
    serverRpc: Server RPC
    clientRpc: Client RPC
    multicast: 멀티캐스트
    tick: 매 프레임
    start: 플레이 시작
    serverHook: 서버의 엔진
    clientHook: 클라이언트의 엔진
    unknown: 이 C++ 밖의 호출자
  fix: 고치는 법
  lesson: "레슨: {title}"
  show: 실행해서 보기
  openStruct: "{struct} 열기"
  writing: 시나리오를 작성하는 중…
  notShown: 이 문제를 보여 주는 실행을 찾지 못했습니다. 발견 사항은 유효하며, 블루프린트나 에셋, 더 많은 단계가 필요할 수 있습니다.
  notWritten: 시나리오를 작성하지 못했습니다. 코드의 잘못은 아닙니다.
  notes: 참고 {count}건
  notesHelp: 참고는 점검이 읽지 못했거나 알 수 없는 것에 관한 내용이며, 발견 사항이 아닙니다.
  counts: 파일 {files}개, 함수 {functions}개(일부만 읽은 함수 {partlyRead}개), 시리얼라이저 {serializers}개.
  silenced: 주석으로 숨긴 항목 {count}건.
replicationMap:
  heading: 리플리케이션 맵
  filter: 클래스나 멤버로 찾기
  server: 실행할 서버
  servers:
    dedicated: 데디케이티드 서버
    listen: 리슨 서버
  run: 이 클래스 실행
  runName: "이 클래스 실행: {name}"
  none: 선언된 액터나 컴포넌트 클래스가 없습니다. 헤더를 붙여 넣거나 놓으세요.
  noMatch: 이름에 이 내용이 들어간 클래스나 멤버가 없습니다.
  kinds:
    actor: 액터
    pawn: 폰
    controller: 컨트롤러
    state: 스테이트
    gameMode: 게임 모드
    component: 컴포넌트
    object: 오브젝트
  properties: 프로퍼티 {count}개
  rpcs: RPC {count}개
  base: "부모 클래스: {base}."
  replicates:
    "yes": 리플리케이트됩니다.
    "no": 리플리케이트되지 않습니다.
    blueprint: C++에서는 리플리케이션을 켜지 않지만, 블루프린트에서 켤 수 있습니다.
  nothingOwn: 리플리케이트되는 프로퍼티나 RPC를 선언하지 않습니다.
  columns:
    property: 프로퍼티
    condition: 조건
    bits: 비트
    rpc: RPC
    kind: 종류
  conditions:
    unregistered: 등록되지 않음
    unknown: 알 수 없음
  notify: "{name} 호출"
  notifyAlways: "항상 {name} 호출"
  pushBased: 푸시 기반
  sizes:
    unknown: "?"
    range: "{least}~{most}"
    atLeast: "{least} 이상"
    array: "{least} + 요소당 {each}"
  sizeHelp: 비트 수는 핸들을 뺀 값의 크기입니다. ?는 코드만으로 알 수 없는 크기입니다.
fuzz:
  heading: 여러 값 시험하기
  run: 퍼징
  stop: 중지
  runs: 값의 개수
  help: 경계값을 포함한 {runs}개의 값을 새 수신 측과 이미 값을 받은 수신 측에 보내 실패하는 값을 찾습니다.
  outOfDate: 이전 결과
  sizes:
    least: 최소
    mean: 평균
    greatest: 최대
  passed: "{count}개 값 중 실패한 것이 없습니다."
  compared: "비교한 항목: 쓴 비트와 읽은 비트, 각 멤버의 보낸 값과 받은 값, 새 수신 측과 이미 값을 받은 수신 측, 저장 전후의 송신 측."
  otherFindings: "그 밖에 발견된 문제: {findings}."
  nothingMore: "{count}개 값에서 그 이상은 발견되지 않았습니다."
  notRun: 그 밖의 {others}개는 거부되었거나 실행할 수 없었습니다.
  noneCompleted: "{count}개 값 중 끝까지 전달된 것이 없어 아무것도 시험하지 못했습니다."
  smallest: "실패하는 가장 작은 값:"
  defaults: 기본값
  into: ", 수신 측의 기존 값: "
  use: 양식에 넣기
  member: 멤버
  arrives: 도착 결과
  arrivals:
    exact: 정확함
    wrong: 잘못됨
    changed: 달라질 때가 있음(판정 안 함)
    unsent: 전송이 관찰되지 않음
    untested: 시험하지 못함
  survives: "{least}부터 {greatest}까지 보존됨"
  anyAngle: 모든 각도가 보존됨
  roundedBy: 반올림 오차 최대 {error}
  dependsOnOthers: 다른 멤버에 따라 달라짐
  arrivesAs: "보낸 값 {sent}, 받은 값 {received}"
  greatestError: 최대 오차
  found: "퍼징한 값에서: {message}"
  didNotRun: 코드가 실행되지 않아 퍼징할 수 없습니다.
  stuck: 퍼징이 너무 오래 걸려 중단했습니다.
decode:
  hex: 16진수 디코딩
  hexPlaceholder: "캡처한 바이트(예: 2f 00 a1)"
  bitCount: 정확한 비트 수(아는 경우)
  badBitCount: 비트 수는 정수여야 합니다. 지금은 모든 바이트를 읽습니다.
  clear: 지우기
  scope: 캡처한 데이터를 {struct} 형식으로 읽음
  unread: (읽지 않음)
  unknown: (읽기 중단됨)
  absent: 없음
  columns:
    received: 디코딩한 값
  flipColumns:
    sent: 뒤집기 전
    received: 뒤집은 후
  flip: 비트 뒤집기
  flipOffer: 손상된 비트가 수신 측에 미치는 영향을 확인하세요.
  flipHelp: 비트를 클릭하거나 Tab, 화살표 키, Space를 쓰세요.
  flipBit: "{bit}번 비트 뒤집기"
  flipped: "{count}비트 뒤집음"
  restore: 복구
plain:
  heading: 프로퍼티 업데이트 기준(핸들 포함)
  costs:
    withSerializer: 이 시리얼라이저 사용
    changedMembers: "미사용: 바뀐 멤버만"
    everyMember: "미사용: 모든 멤버"
  unknown: "엔진 기본 방식과 비교할 수 없습니다: {reason}"
reference:
  title: 레퍼런스
  summary: 시뮬레이터를 실행해 얻은 표와, 문제에서 레슨을 찾는 색인입니다.
  pages: 레퍼런스 페이지
  openCell: 각 결과는 시뮬레이터를 실행해 얻은 것입니다. 칸을 고르면 직접 고칠 수 있는 예제로 열립니다.
  recalled: 기억에 근거
  recalledNote: 엔진 동작에 대한 기억에 근거한 결과입니다.
  recalledLegend: "{mark} 표시는 엔진 동작에 대한 기억에 근거하며 확인할 출처가 없는 결과입니다."
  notCompared: RepLab은 언리얼 엔진 5.5를 모델링하며, 실제로 실행 중인 엔진과 비교하지는 않았습니다.
  epicPage: Epic의 관련 문서
conditionTable:
  title: 조건 표
  summary: 조건별로 어느 커넥션이 프로퍼티를 받는지 보여 줍니다.
  condition: 조건
  viewers:
    ownPawn: 내 폰
    ownWeapon: 내 무기
    otherPlayer: 다른 플레이어의 폰
    replay: 리플레이
  standings:
    ownPawn: 소유, 자율
    ownWeapon: 소유, 시뮬레이티드
    otherPlayer: 비소유, 시뮬레이티드
    replay: 비소유, 시뮬레이티드
  results:
    sent: 전송
    onArrival: 도착할 때만
    notSent: 전송 안 함
    refused: 어서션
  meanings:
    COND_None: 모두
    COND_InitialOnly: 액터가 커넥션에 처음 도착할 때
    COND_OwnerOnly: 소유 커넥션
    COND_SkipOwner: 소유 커넥션을 뺀 모두
    COND_SimulatedOnly: 시뮬레이티드 프록시
    COND_AutonomousOnly: 자율 프록시
    COND_SimulatedOrPhysics: 시뮬레이티드 프록시, 피직스를 리플리케이트하면 모두
    COND_InitialOrOwner: 도착할 때, 그 뒤에는 오너
    COND_ReplayOrOwner: 리플레이와 오너
    COND_ReplayOnly: 리플레이
    COND_SimulatedOnlyNoReplay: 시뮬레이티드 프록시(리플레이 제외)
    COND_SimulatedOrPhysicsNoReplay: SimulatedOrPhysics와 같음(리플레이 제외)
    COND_SkipReplay: 리플레이를 뺀 모두
    COND_Never: 아무도 받지 않음
    COND_NetGroup: 서브오브젝트용이며 프로퍼티에는 쓸 수 없음
  settings:
    switchedOn: 스위치를 켰을 때
    switchedOff: 스위치를 껐을 때
    notSet: 조건을 지정하기 전
    setToOwnerOnly: 런타임에 COND_OwnerOnly를 지정했을 때
  notes:
    filter: 조건은 걸러 내기만 합니다. 바뀌지 않은 값은 어떤 조건에서도 보내지 않습니다.
    arrival: 늦게 접속한 플레이어와, 액터가 다시 연관성을 갖게 된 플레이어에게도 액터가 새로 도착합니다.
    host: 리슨 서버의 호스트는 서버의 오브젝트를 그대로 가지므로 어떤 조건으로도 숨길 수 없습니다.
    physics: 여기서는 피직스를 시뮬레이션하는 액터가 없어 피직스 조건은 나머지 절반만 보여 줍니다.
    formulas: 각 조건의 의미는 Epic 문서에 있습니다. 각 칸의 정확한 판정식은 기억에 근거합니다.
routingTable:
  title: RPC 라우팅 표
  summary: 누가 호출하고 누가 액터를 소유하는지에 따라 RPC가 실행되는 곳을 보여 줍니다.
  setting: 클라이언트 1과 2는 액터 옆에 있습니다. 클라이언트 3은 너무 멀어서 액터와 연관성이 없습니다.
  owner: 액터
  callers:
    server: 서버가 호출
    client1: 클라이언트 1이 호출
  owners:
    client1: 클라이언트 1 소유
    client2: 클라이언트 2 소유
    host: 리슨 호스트 소유
    nobody: 오너 없음
    spawnedByCaller: 클라이언트 1이 직접 스폰
  machines:
    server: 서버
    client1: 클라이언트 1
    client2: 클라이언트 2
    client3: 클라이언트 3
  dropped: 버려짐
  droppedWithWarning: 경고와 함께 버려짐
  runsOn: RPC가 실행되는 곳
  warning: "경고는 호출한 쪽의 로그에 남습니다:"
  notes:
    shading: 초록색으로 칠한 호출은 네트워크를 건너갑니다. 칠하지 않은 호출은 호출한 곳에서만 실행됩니다.
    owning: 액터의 오너 체인이 어떤 클라이언트의 PlayerController에서 끝나면 그 클라이언트가 액터를 소유합니다.
    spawned: 클라이언트는 자신이 스폰한 액터에 대해 오소리티를 가지며, 다른 머신에는 사본이 없습니다.
    remote: 이후 엔진 버전에는 네 번째 종류인 Remote가 있지만 RepLab은 모델링하지 않습니다.
symptomIndex:
  title: 증상과 로그
  summary: 게임이나 로그에서 본 것으로 그것을 설명하는 레슨을 찾습니다.
  search: 문제를 설명하거나 로그 한 줄을 붙여 넣으세요
  placeholder: OnRep never runs
  found: "{count}건, 가까운 순"
  nothingFound: 일치하는 것이 없습니다. 이 내용을 다루는 레슨이 없는 것 같습니다. 단어를 줄이거나 엔진 함수 이름으로 찾아보세요. 번역되지 않은 레슨은 영어로 찾아야 합니다.
  empty: 이 강좌에는 증상이나 로그를 적어 둔 레슨이 없습니다.
  logLines: 로그
  wording: 로그 문구는 대부분 기억에 근거하며 엔진 버전에 따라 다를 수 있습니다.
movement:
  subject: 액터와 클라이언트
  subjectName: "{client}의 {actor}"
  still: 움직이는 액터의 사본을 가진 클라이언트가 없습니다.
  error: 예측 오차(cm)
  errorHelp: 같은 무브를 마친 뒤 클라이언트의 위치가 서버의 위치에서 얼마나 떨어져 있었는지 나타냅니다.
  distance: 서버 사본과의 거리(cm)
  distanceHelp: 같은 순간의 두 위치를 비교하므로, 예측이 맞아도 지연만큼 거리가 생깁니다.
  unacknowledged: 확인받지 못한 무브
  peak: 최대 {peak}
  corrections: 보정 {count}회
  noCorrections: 서버가 보정을 보내지 않았습니다.
  notApplied: 적용 안 됨
  title: "{time}에 보낸 보정, {distance} 어긋남"
  applied: "{time}에 클라이언트가 무브 {count}개를 다시 실행하고 {distance} 건너뛰었습니다."
  lost: 이 보정의 패킷은 손실되었습니다.
  unapplied: 실행이 끝날 때까지 클라이언트가 이 보정을 적용하지 않았습니다.
  field: 무브 직후
  differs: 다름
  fields:
    location: 위치
    velocity: 속도
    mode: 모드
    maxSpeed: GetMaxSpeed()
    acceleration: 가속도
    flags: 플래그
    deltaSeconds: 길이(ms)
  causes:
    maxSpeed: GetMaxSpeed()의 값이 클라이언트에서는 {client}, 서버에서는 {server}입니다.
    acceleration: 가속도가 클라이언트에서는 {client}, 서버에서는 {server}입니다.
    flags: 무브의 플래그가 클라이언트에서는 {client}, 서버에서는 {server}입니다.
    longer: 이 무브를 서버는 {server} ms, 클라이언트는 {client} ms 동안 실행했습니다. 서버는 마지막으로 실행한 무브 이후의 시간을 모두 채웁니다.
    shorter: 서버는 클라이언트의 {client} ms 중 {server} ms만 실행했습니다.
    mode: 무브를 마쳤을 때의 모드가 클라이언트에서는 {client}, 서버에서는 {server}입니다.
    forced: 양쪽이 같은 위치와 모드로 무브를 마쳤으므로, 이 보정은 다른 이유로 요청되었습니다.
    members: "무브의 길이와 입력은 양쪽이 같았지만 다음 값은 달랐습니다: {names}"
    late: 클라이언트는 이전 보정이 도착하기 전에 이 무브를 보냈습니다.
    unknown: 무브의 길이와 입력은 양쪽이 같았습니다. 기록만으로는 어긋난 원인을 알 수 없습니다.
  compare: 양쪽 비교
  moveBits: 무브의 비트
  correctionBits: 보정의 비트
  includeCalls: "계속 호출되는 RPC 포함: {names}"
  noOtherCalls: 다른 RPC는 호출되지 않았습니다.
  includeRoutine: ACK와 무브 포함
  height: "{name} ↑{distance}"
  legend:
    correction: 보정
    shot: 사격
    tested: 검사한 박스
    wall: 벽
    mesh: 메시
play:
  stage: 게임 화면입니다. 포커스가 여기에 있는 동안 키로 조종합니다.
  start: 조종 시작
  goOn: "{seconds}초부터 이어서"
  again: 처음부터 다시
  starting: 시작하는 중…
  stop: 정지
  stopHint: Escape 키로도 정지합니다
  player: 조종할 머신
  you: "{machine} (나)"
  drift: 서버와 {distance} 차이
  disconnected: 연결 끊김
  clock: "{seconds}초"
  lag: 지연
  loss: 손실
  sliderHints:
    lag: 패킷이 한 방향으로 가는 데 걸리는 시간입니다. 플레이 중 이 시점부터 바뀝니다.
    loss: 손실되는 패킷의 비율입니다. 플레이 중 이 시점부터 바뀝니다.
  keys: 키
  key: "{key}: {input}"
  noKeys: 이 플레이어에게는 폰도 입력 바인딩도 없어 누를 키가 없습니다.
  noPlayers: 이 시나리오에는 플레이어가 없습니다. 클라이언트나 리슨 서버를 추가하세요.
  save: YAML로 저장
  saveHint: 누른 키를 단계로 담은 시나리오 파일로 이 실행을 내려받습니다
  notSaved: 시나리오에 오류가 있어 저장할 수 없습니다.
  legend: 위쪽이 X입니다. 고리는 서버에서의 액터 위치이고, 화살표는 보정입니다.
  aimHint: 플레이 중에 클릭하면 그쪽을 조준합니다
  lacks:
    actor: "{name}: 이 머신에 그런 액터가 없습니다"
    member: "{name}: 여기에는 내 클래스의 그런 멤버가 없습니다"
  halts:
    paused: 게임이 포커스를 잃어 일시 정지했습니다.
    timeLimit: 플레이 한도인 {minutes}분에 도달했습니다. 시간을 되돌리거나 처음부터 다시 시작하세요.
    eventLimit: 키와 슬라이더 변경 한도인 {count}회에 도달했습니다. 시간을 되돌리거나 처음부터 다시 시작하세요.
    workerLost: 시뮬레이터가 응답하지 않습니다. 플레이한 내용은 남아 있습니다.
    fault: "{file}:{line}: {message}"
