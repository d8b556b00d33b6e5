// Loads pages in place, posts commands, and listens for changes. The server makes every page.

import { watchBoard, restoreSelection } from "./board.js";

const answers = document.getElementById("answers");
const page = () => document.getElementById("page");
const main = () => document.querySelector("main");

let wanted = location.href; // the page that was last asked for
let shown = ""; // the HTML that was last loaded
let loads = 0;
let posting = false;
let events = null;

async function load(url, history = "replaceState") {
  const ticket = ++loads;
  wanted = url;
  document.body.ariaBusy = "true";
  try {
    const response = await fetch(url);
    const html = await response.text();
    if (ticket !== loads) return;
    const fresh = new DOMParser().parseFromString(html, "text/html");
    if (!fresh.getElementById("page")) throw new Error(response.statusText);
    const moved = new URL(response.url).pathname !== location.pathname;
    window.history[moved ? history : "replaceState"](null, "", response.url);
    if (moved || html !== shown) swap(fresh, moved); // a needless swap could swallow a tap
    shown = html;
  } catch {
    if (ticket === loads) fail();
  } finally {
    if (ticket === loads) document.body.ariaBusy = null;
  }
}

function swap(fresh, moved) {
  const old = page();
  const next = fresh.getElementById("page");
  const focused = document.activeElement;
  const heard = new Set(spokenLines());
  for (const kept of moved ? [] : old.querySelectorAll("details[id], input[id], select[id]")) {
    const twin = fresh.getElementById(kept.id);
    if (twin?.matches("details")) twin.open = kept.open;
    else if (twin) twin.value = kept.value;
  }
  const hadFocus = old.contains(focused);
  old.replaceWith(next);
  document.title = fresh.title;
  document.documentElement.lang = fresh.documentElement.lang;
  if (moved) scrollTo(0, 0);
  restoreSelection();
  if (hadFocus) refocus(focused, moved);
  const news = spokenLines().filter((line) => !heard.has(line));
  document.getElementById("spoken").textContent = news.join(" ");
  if (next.dataset.csrf !== old.dataset.csrf) stopListening();
  begin();
}

// Never on Confirm, so that a key that is held down plays nothing.
function refocus(before, moved) {
  const twin = !moved && before.id !== "confirm" && document.getElementById(before.id);
  const fallback = document.querySelector(moved ? "h1" : "#board") ?? main();
  twin?.focus?.({ preventScroll: true });
  if (document.activeElement !== twin) {
    fallback.tabIndex = -1;
    fallback.focus({ preventScroll: true });
  }
}

function spokenLines() {
  return [...document.querySelectorAll("#status p, [data-spoken] p")].map((p) => p.textContent);
}

function tell(html) {
  if (!html) return;
  answers.hidden = false;
  answers.firstChild.insertAdjacentHTML("beforeend", html);
  answers.querySelector("[data-dismiss]")?.focus();
}

function dismiss() {
  answers.hidden = true;
  answers.firstChild.replaceChildren();
}

function fail() {
  const line = document.createElement("p");
  line.textContent = page().dataset.failed;
  dismiss();
  tell(line.outerHTML);
}

async function post(source) {
  if (posting) return;
  posting = true;
  const body = JSON.parse(source.dataset.body);
  if (source.matches("form")) {
    Object.assign(body.arguments ?? body, Object.fromEntries(new FormData(source)));
  }
  // Pressing again after a lost answer sends the same id, and so does nothing twice.
  body.id = source.dataset.id ??= crypto.randomUUID();
  source.ariaDisabled = "true";
  dismiss();
  try {
    const response = await fetch(source.dataset.post, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-Tivit-CSRF": page().dataset.csrf },
      body: JSON.stringify(body),
    });
    if (response.status === 403) await load(wanted); // signed out, or in as someone else
    if (!response.ok) throw new Error(response.statusText);
    const answer = await response.json();
    delete source.dataset.id;
    for (const input of document.querySelectorAll("input")) {
      if (input.form?.dataset.body === source.dataset.body) input.value = "";
    }
    tell(answer.html);
    await load(answer.url || wanted, "pushState");
  } catch {
    fail();
  } finally {
    posting = false;
    source.ariaDisabled = null;
  }
}

// A hidden page holds no connection, so the player is written to as usual.
function listen() {
  if (events || document.hidden || !("live" in page().dataset)) return;
  events = new EventSource("/events");
  events.onopen = () => {
    if (main().matches("[data-match], [data-follows-all]")) load(wanted);
  };
  events.onerror = () => {
    if (events.readyState !== EventSource.CLOSED) return;
    stopListening(); // a browser gives up on a proxy's error page, as during a restart
    setTimeout(listen, 5000);
  };
  events.onmessage = ({ data }) => {
    const { match, url, html } = JSON.parse(data);
    tell(html);
    if (main().dataset.match === String(match)) load(url || wanted);
    else if (main().matches("[data-follows-all]")) load(wanted);
  };
}

function stopListening() {
  events?.close();
  events = null;
}

function begin() {
  listen();
  const pressed = document.querySelector("[data-press-at-once]");
  if (pressed) setTimeout(() => post(pressed));
}

function step(url) {
  dismiss();
  load(url);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const button = event.target.closest("button[data-post]");
  if (button) post(button);
  else if (event.target.closest("#dismiss, [data-dismiss], #board")) dismiss();
  else if (link?.origin === location.origin && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    if (link.pathname.startsWith("/club/")) return; // those pages stand on their own
    event.preventDefault();
    dismiss();
    load(link.href, "pushState");
  }
});

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.post) return; // a search
  event.preventDefault();
  post(event.target);
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") dismiss();
  if (event.target.matches("input, select") || event.altKey || event.metaKey) return;
  const id = { ArrowLeft: "earlier", ArrowRight: "later", Backspace: "undo" }[event.key];
  if (id) document.getElementById(id)?.click();
});

document.addEventListener("visibilitychange", () => (document.hidden ? stopListening() : listen()));
addEventListener("popstate", () => load(location.href));

watchBoard(step);
begin();
