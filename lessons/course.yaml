# The lessons are found by scanning this folder. The phrases are model-translated.
format: 1
paths:
  - id: new-to-multiplayer
    title: New to multiplayer
    summary: Get a value to every player, call the server safely, and learn which machine runs what.
    lessons: [replicated-property, rep-notify, rpc-routing, rpc-validation, events-vs-state, spawn-authority, local-control, state-home]
  - id: cutting-bandwidth
    title: Cutting bandwidth
    summary: Send fewer bits, to fewer players, less often.
    lessons: [replicated-property, conditions, first-bits, bool-costs, net-serialize, quantized-vectors, relevancy, dormancy]
  - id: responsive-movement
    title: Responsive movement
    summary: Make other players glide, and your own moves answer at once, whatever the lag.
    lessons: [replicated-property, rep-notify, rpc-routing, local-control, smooth-proxy, predict-by-hand, sprint-prediction, dash-and-knockback]
phrases:
  ko:
    Bits on the wire: 전송되는 비트
    Properties: 프로퍼티
    Who gets what: 누가 무엇을 받는가
    At scale: 대규모 환경
    RPCs: RPC
    Who runs what: 누가 무엇을 실행하는가
    Everyday gameplay: 일상적인 게임플레이
    Movement and time: 이동과 시간
    New to multiplayer: 멀티플레이어 입문
    Get a value to every player, call the server safely, and learn which machine runs what.: 값을 모든 플레이어에게 보내고, 서버를 안전하게 호출하고, 어느 머신이 무엇을 실행하는지 배웁니다.
    Cutting bandwidth: 대역폭 줄이기
    Send fewer bits, to fewer players, less often.: 더 적은 비트를, 더 적은 플레이어에게, 더 드물게 보냅니다.
    Responsive movement: 즉각 반응하는 이동
    Make other players glide, and your own moves answer at once, whatever the lag.: 지연이 있어도 다른 플레이어는 부드럽게, 내 캐릭터는 즉시 움직이게 합니다.
