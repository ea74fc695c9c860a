// Runs ahead of the page's own script, and puts its clock and its network in the bench's hands.
(() => {
  let now = START;
  let lastId = 0;
  let sent = [];
  const timers = new Map();
  const waiting = new Map();

  performance.now = () => now;
  window.setTimeout = (run, delay = 0) => {
    timers.set(++lastId, { run, at: now + delay });
    return lastId;
  };
  window.clearTimeout = (id) => timers.delete(id);
  window.fetch = (url, { method, body, headers, signal }) =>
    new Promise((resolve, reject) => {
      waiting.set(++lastId, resolve);
      signal?.addEventListener("abort", () => reject(signal.reason));
      sent.push({ id: lastId, url: new URL(url, location.href).href, method, post_data: body ?? null, headers });
    });

  const settled = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });

  // Moves the clock, delivers an answer or taps, and says what the page then sent and when it next wakes.
  window.simulate = async ({ at, answer, tap }) => {
    now = at;
    if (answer) {
      const { id, status, headers, body } = answer;
      const json = async () => JSON.parse(body);
      waiting.get(id)({ status, ok: status < 300, headers: new Headers(headers), json });
      waiting.delete(id);
    }
    for (const [id, timer] of [...timers]) if (timer.at <= now && timers.delete(id)) timer.run();
    if (tap) {
      const target = document.querySelector(tap);
      target.scrollIntoView({ block: "nearest" });
      const { left, top, width, height } = target.getBoundingClientRect();
      const hit = document.elementFromPoint(left + width / 2, top + height / 2);
      if (!target.contains(hit)) throw new Error(`${tap} is under something else`);
      hit.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
    await settled();
    const requests = sent;
    sent = [];
    return { requests, wakes: timers.size ? Math.min(...[...timers.values()].map((timer) => timer.at)) : null };
  };
})();
