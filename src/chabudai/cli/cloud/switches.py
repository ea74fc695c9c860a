"""The settings that LINE lets only a person change."""

CONSOLE = "https://developers.line.biz/console/"
USE_WEBHOOK = "Use webhook (Webhookの利用)"

UNSEEN_SWITCHES = f"""\
  In the Messaging API tab of {CONSOLE}
    ON   Webhook redelivery (Webhookの再送)
    ON   Allow bot to join group chats (グループトーク・複数人トークへの参加を許可する)
  In the response settings (応答設定) of https://manager.line.biz/
    OFF  Auto-reply messages (応答メッセージ)
    OFF  Greeting messages (あいさつメッセージ)"""

ALL_SWITCHES = UNSEEN_SWITCHES.replace("\n", f"\n    ON   {USE_WEBHOOK}\n", 1)
