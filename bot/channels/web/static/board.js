// Tapping, dragging and keys on the board. The page lists every possible step as a link from one
// place to another, so this knows no rule of any game.

const DRAG_BEGINS = 8; // pixels

let selected = null; // the name of a place
let offered = ""; // the steps that were on offer when it was selected
let asked = null; // a place that several steps lead to, while the player is asked which
let drag = null;

const stepsFrom = (name) => [...document.querySelectorAll(`#steps [data-from="${name}"]`)];
const allSteps = () => [...document.querySelectorAll("#steps a")].map((a) => a.href).join();

function select(name) {
  selected = name;
  asked = null;
  offered = allSteps();
  const targets = new Set(stepsFrom(name).map((link) => link.dataset.to));
  for (const place of document.querySelectorAll("[data-place]")) {
    const isTarget = targets.has(place.dataset.place);
    const isLive = isTarget || place.classList.contains("movable");
    place.classList.toggle("target", isTarget);
    place.classList.toggle("selected", place.dataset.place === name);
    place.setAttribute("role", isLive ? "button" : "img");
    place.ariaPressed = isLive && !isTarget ? String(place.dataset.place === name) : null;
    if (isLive) place.tabIndex = 0;
    else place.removeAttribute("tabindex");
  }
  document.getElementById("which")?.toggleAttribute("hidden", true);
  if (name) {
    const told = stepsFrom(name).map((link) => link.textContent);
    document.getElementById("spoken").textContent = told.join(". ");
  }
}

// After the page has been loaded again, as for a line of chat.
export function restoreSelection() {
  const target = asked;
  if (selected) select(offered === allSteps() ? selected : null);
  if (selected && target) arrive(target);
}

// Where several steps join the two places, the player is asked which.
function arrive(name, take) {
  const steps = stepsFrom(selected).filter((link) => link.dataset.to === name);
  if (steps.length === 1) {
    select(null);
    take(steps[0].href);
  } else if (steps.length) {
    asked = name;
    const which = document.getElementById("which");
    which.replaceChildren(...steps.map((link) => link.cloneNode(true)));
    which.hidden = false;
    which.firstChild.focus();
  }
  return steps.length > 0;
}

function press(place, take) {
  const name = place?.dataset.place;
  if (arrive(name, take)) return;
  select(name !== selected && place?.classList.contains("movable") ? name : null);
}

export function watchBoard(take) {
  document.addEventListener("pointerdown", (event) => {
    const place = event.target.closest(".movable");
    drag = place && event.button === 0 ? { place, x: event.clientX, y: event.clientY } : null;
  });

  // Or the page would scroll: browsers ignore `touch-action` on the shapes inside an SVG.
  document.addEventListener("touchmove", (event) => drag && event.preventDefault(), {
    passive: false,
  });

  document.addEventListener("pointermove", (event) => {
    if (!drag?.place.isConnected || drag.ended) return;
    const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
    if (!drag.piece) {
      if (Math.hypot(across, down) < DRAG_BEGINS) return;
      select(drag.place.dataset.place);
      drag.piece = document.querySelector(`[data-piece="${selected}"]`);
      drag.piece.parentNode.append(drag.piece); // above the others
    }
    const scale = drag.place.ownerSVGElement.getScreenCTM().a;
    drag.piece.setAttribute("transform", `translate(${across / scale} ${down / scale})`);
  });

  for (const type of ["pointerup", "pointercancel"]) {
    document.addEventListener(type, (event) => {
      if (!drag?.piece || drag.ended) return void (drag = null);
      drag.piece.removeAttribute("transform");
      drag.ended = true;
      setTimeout(() => (drag = null)); // after the click that a mouse adds
      const place = document.elementFromPoint(event.clientX, event.clientY);
      if (type === "pointerup") arrive(place?.dataset.place, take);
    });
  }

  document.addEventListener("click", (event) => {
    if (!drag?.ended && event.target.closest("#board")) {
      press(event.target.closest("[data-place]"), take);
    }
  });

  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") select(null);
    if ([" ", "Enter"].includes(event.key) && event.target.matches("[data-place]")) {
      event.preventDefault();
      press(event.target, take);
      if (selected === event.target.dataset.place) document.querySelector(".target").focus();
    }
  });
}
