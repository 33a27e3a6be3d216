// Makes a double click, a double tap or a held key press only one button. Otherwise the second press would land on
// whatever the first has drawn: the next question, say, or the button that shows the next player's hand.

import { h } from "./dom.js";

const DOUBLE = 500; // milliseconds within which a second press belongs to the first
const HAND_OVER = 1000; // milliseconds with no press, before a hand can be shown
const REACH = { mouse: 10, other: 32 }; // pixels by which a second press may miss the first
const PRESSABLE = "button, .spot";

// An invisible square that lies under the pointer just after a press, and swallows the next. The rest of the page works on.
const cover = h("div.cover");
cover.onmousedown = (event) => {
  event.preventDefault();
  coverPointer();
};
let pointer = null, coverTimer, keyTimer, onPress = () => {};
let keyed = null; // the button that a key has just pressed

// Call this again once the answer to a press is drawn, since a slow answer outlasts the first cover.
export function coverPointer() {
  if (!pointer) return;
  const { x, y, reach } = pointer;
  Object.assign(cover.style, { left: `${x - reach}px`, top: `${y - reach}px`, width: `${2 * reach}px`, height: `${2 * reach}px` });
  if (!cover.isConnected) document.body.append(cover);
  clearTimeout(coverTimer);
  coverTimer = setTimeout(() => cover.remove(), DOUBLE);
}

export function isUnderPointer(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect(), { x, y, reach } = pointer ?? {};
  return x > left - reach && x < right + reach && y > top - reach && y < bottom + reach;
}

export function enableOncePressesStop(button) {
  let timer;
  button.disabled = true;
  onPress = () => {
    clearTimeout(timer);
    timer = setTimeout(() => (button.disabled = false), HAND_OVER);
  };
  onPress();
}

addEventListener("pointerdown", (event) => {
  pointer = { x: event.clientX, y: event.clientY, reach: REACH[event.pointerType] ?? REACH.other };
  onPress();
}, true);

addEventListener("click", (event) => {
  if (!event.detail || !event.target.closest(PRESSABLE)) return; // `detail` counts clicks, and is 0 for a key
  // The system counts clicks too, and may be set to a slower double click.
  if (event.detail > 1 && pointer?.reach === REACH.mouse) event.stopPropagation();
  coverPointer();
}, true);

addEventListener("keydown", (event) => {
  if (!["Enter", " "].includes(event.key)) {
    keyed = null;
    return;
  }
  onPress();
  if (!event.target.closest(PRESSABLE)) return;
  if (event.repeat || (keyed && keyed !== event.target)) event.preventDefault();
  else keyed = event.target;
  clearTimeout(keyTimer);
  keyTimer = setTimeout(() => (keyed = null), DOUBLE);
}, true);
