// It is no module, because a browser refuses those on a page that is opened as a file.
"use strict";

const TURN_MS = 1300;
const REFRESH_MS = 30000;

const byId = (id) => document.getElementById(id);
const frames = () => [...document.querySelectorAll(".record a")];
let shown = 0;
let playing = null;
let served = document.querySelector("main").outerHTML;

// `runs` is such as "0-41 57".
function copies(parts, runs) {
  return runs.split(" ").filter(Boolean).flatMap((run) => {
    const [first, last = first] = run.split("-").map(Number);
    return parts.slice(first, last + 1).map((part) => part.cloneNode(true));
  });
}

function show(turn) {
  const all = frames();
  const last = all.length - 1;
  shown = Math.max(0, Math.min(turn, last));
  const frame = all[shown];
  const [shapes, places] = [...byId("parts").content.children].map((pool) => [...pool.children]);
  byId("board").replaceChildren(...copies(shapes, frame.dataset.shapes));
  byId("places").replaceChildren(...copies(places, frame.dataset.places));
  byId("caption").textContent = frame.textContent.trim();
  document.querySelector(".record [aria-current]")?.removeAttribute("aria-current");
  frame.setAttribute("aria-current", "step");
  const record = frame.closest("ol");
  record.scrollTop = frame.offsetTop - record.clientHeight / 2;
  for (const button of document.querySelectorAll("[data-go]")) {
    const back = ["first", "earlier"].includes(button.dataset.go);
    button.setAttribute("aria-disabled", shown === (back ? 0 : last));
  }
  if (shown === last) play(false);
  const explore = byId("explore");
  if (explore) {
    const url = new URL(explore.href);
    url.searchParams.set("line", explore.dataset.turns.split("|").slice(0, shown).join("|"));
    explore.href = url;
  }
}

function play(on) {
  clearInterval(playing);
  if (on) show(shown === frames().length - 1 ? 0 : shown + 1);
  on &&= shown < frames().length - 1;
  playing = on ? setInterval(() => show(shown + 1), TURN_MS) : null;
  byId("play").setAttribute("aria-pressed", on);
}

function go(where) {
  play(false);
  show({ first: 0, earlier: shown - 1, later: shown + 1, last: Infinity }[where] ?? where);
  const isLast = shown === frames().length - 1;
  history.replaceState(null, "", isLast ? location.pathname : `#${shown}`);
}

function begin() {
  if (!byId("parts")) return;
  byId("stepper").hidden = false;
  show(/^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : Infinity);
}

async function refresh() {
  const main = document.querySelector("main");
  if (!main.hasAttribute("data-live") || document.hidden || playing) return;
  const response = await fetch(location.pathname, { cache: "no-cache" }).catch(() => null);
  if (!response?.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.querySelector("main");
  if (!fresh || fresh.outerHTML === served) return;
  served = fresh.outerHTML;
  const controls = () => [...document.querySelectorAll("main :is(a, button, .scroll)")];
  const tables = () => [...document.querySelectorAll(".scroll")];
  const focused = controls().indexOf(document.activeElement);
  const scrolled = tables().map((table) => table.scrollLeft);
  main.replaceWith(fresh);
  begin();
  controls()[focused]?.focus({ preventScroll: true });
  tables().forEach((table, at) => (table.scrollLeft = scrolled[at] ?? 0));
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-go], #play, .record a");
  if (!control) return;
  event.preventDefault();
  if (control.id === "play") play(!playing);
  else go(control.dataset.go ?? frames().indexOf(control));
  if (control.matches("a")) byId("board").scrollIntoView({ block: "nearest" });
});

document.addEventListener("keydown", (event) => {
  const where = { ArrowLeft: "earlier", ArrowRight: "later" }[event.key];
  if (where && byId("parts") && !(event.altKey || event.ctrlKey || event.metaKey)) go(where);
});

addEventListener("hashchange", begin);
if (location.protocol !== "file:") {
  setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh);
}
begin();
