// The way to the laptop: frames come down a stream, and commands go up one at a time.

const SILENCE = 25000;
const PAUSE = 1000;
const key = `seat ${location.pathname}`;
const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE));

if (location.hash) {
  localStorage.setItem(key, location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
}

export function call(path, body, signal) {
  const headers = { "X-Seat": localStorage.getItem(key) || "" };
  return fetch(path, body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers, signal });
}

export async function join(wish) {
  const reply = await call("join", wish);
  if (!reply.ok) throw new Error(await reply.text());
  localStorage.setItem(key, (await reply.json()).secret);
}

// Returns when this phone has no seat. Until then it reconnects by itself.
export async function listen(onFrame, onNetwork) {
  for (;;) {
    const stop = new AbortController();
    const wake = () => document.hidden || stop.abort();
    document.addEventListener("visibilitychange", wake);
    addEventListener("offline", () => stop.abort(), { once: true });
    let trouble = "The laptop cannot be reached. Trying again…";
    try {
      const reply = await call("frames", null, stop.signal);
      if (reply.status === 401) return onNetwork("");
      if (reply.ok) await read(reply, stop, onFrame, onNetwork);
      else trouble = await reply.text();
    } catch {
      // Whatever went wrong, the answer is to connect afresh.
    } finally {
      document.removeEventListener("visibilitychange", wake);
    }
    onNetwork(trouble);
    await pause();
  }
}

async function read(reply, stop, onFrame, onNetwork) {
  const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (;;) {
    const timer = setTimeout(() => stop.abort(), SILENCE);
    const { value, done } = await reader.read().finally(() => clearTimeout(timer));
    if (done) return;
    const events = (text + value).split("\n\n");
    text = events.pop();
    const latest = events.findLast((event) => event.startsWith("data: "));
    onNetwork("");
    if (latest) onFrame(JSON.parse(latest.slice(6)));
  }
}

let queue = Promise.resolve();

// A command that gets no reply is sent again under the same id, so it acts only once.
export function send(request, revision) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const attempt = async (left) => {
    try {
      const reply = await call("command", { id, revision, request });
      return reply.ok ? await reply.json() : { status: "refused", message: await reply.text() };
    } catch {
      if (!left) return { status: "refused", message: "That did not reach the laptop." };
      return pause().then(() => attempt(left - 1));
    }
  };
  return (queue = queue.then(() => attempt(5)));
}
