# The lessons are found by scanning this folder. These titles of chapters are model-translated.
format: 1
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
