// Commands go one at a time, in the order they were made; each answer brings what is new since the last.
const UNREACHABLE = "つながりません。 The playground has stopped: start it again, then reload.";

export function connect({ onSnapshot, onProblem }) {
  let queue = Promise.resolve();
  let waiting = 0;
  let since = 0n;
  let run;

  async function post(command) {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(command) };
    const response = await fetch(`/api?since=${since}`, request).catch(() => null);
    if (!response) return onProblem(UNREACHABLE);
    run ??= response.headers.get("X-Playground-Run");
    if (run !== response.headers.get("X-Playground-Run")) return location.reload();
    const answer = await response.json().catch(() => ({ error: `${response.status} ${response.statusText}` }));
    if (!response.ok) return onProblem(answer.error);
    for (const { id } of answer.chats.flatMap((chat) => chat.entries)) {
      if (BigInt(id) > since) since = BigInt(id);
    }
    answer.problems.forEach(onProblem);
    onSnapshot(answer, command);
  }

  return (command) => {
    document.body.ariaBusy = ++waiting > 0;
    queue = queue
      .then(() => post(command))
      .catch(reportError)
      .finally(() => (document.body.ariaBusy = --waiting > 0));
  };
}
