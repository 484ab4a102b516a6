/**
 * One tap is one action. For a moment after a tap, a transparent cover lies where the finger was, and takes a second tap
 * whatever has appeared there meanwhile. The first tap is never delayed, and the rest of the screen stays live. A second
 * Enter is dropped in the same way.
 */
import { openSheets } from '../shell/history.ts';

/** Between the end of one tap and the start of the next. Any less, and they are a double tap. */
const PAUSE_MS = 400;
/** How far a finger strays between the two. */
const STRAY_PX = 20;
/** What is meant to be tapped several times in a row. */
const REPEATS = '.stepper button, [data-repeats]';
/** What changes a form in plain sight, and needs no guard unless it plays a step. */
const HARMLESS = `${REPEATS}, .chip[aria-pressed], label`;

interface Press {
  readonly control: Element;
  /** Where the finger was. A key has none. */
  readonly area?: { left: number; top: number; right: number; bottom: number };
  guarded?: boolean;
}

const cover = document.createElement('div');
cover.className = 'tap-cover';
let last: Press | undefined;
let timer: number | undefined;
let storing = 0;
let afterwards: (() => void) | undefined;

function forget(): void {
  last = undefined;
  cover.remove();
  afterwards?.();
  afterwards = undefined;
}

function dropsEnter(): boolean {
  return last?.guarded === true && !last.area;
}

function startPause(): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => storing === 0 && forget(), PAUSE_MS);
}

function guard(press: Press): void {
  press.guarded = true;
  startPause();
  if (!press.area) return;
  const { left, top, right, bottom } = press.area;
  cover.style.cssText = `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px`;
  // Nothing outside a modal dialog can lie over it.
  (openSheets.get().at(-1)?.element ?? document.body).append(cover);
}

function remember(press: Press): void {
  forget();
  last = press;
  if (press.control.matches(HARMLESS)) startPause();
  else guard(press);
}

function onClick({ target, detail, clientX: x, clientY: y }: MouseEvent): void {
  const control = (target as Element).closest('button, a, summary, label, dialog');
  const onBackdrop = control instanceof HTMLDialogElement;
  // A key or a script clicks with no detail.
  if (!control || detail === 0 || (onBackdrop && control !== target)) return;
  const own = onBackdrop ? new DOMRect(x, y) : control.getBoundingClientRect();
  const area = {
    left: Math.min(own.left, x - STRAY_PX),
    top: Math.min(own.top, y - STRAY_PX),
    right: Math.max(own.right, x + STRAY_PX),
    bottom: Math.max(own.bottom, y + STRAY_PX),
  };
  const press: Press = { control, area };
  remember(press);
  // A chip may reshape its sheet, and so bring something else under the finger.
  requestAnimationFrame(() => {
    if (last === press && !press.guarded && !control.contains(document.elementFromPoint(x, y))) guard(press);
  });
}

/** Whatever is typed between two presses of Enter shows that both are meant. */
function onTyping(): void {
  if (!last?.area) forget();
}

function onKeyDown(event: KeyboardEvent): void {
  const control = event.target as Element;
  const acts = event.key === 'Enter' ? !control.matches('textarea') : event.key === ' ' && control.matches('button');
  if (!acts) onTyping();
  else if (event.repeat || dropsEnter()) {
    event.preventDefault();
    event.stopPropagation();
    startPause();
  } else remember({ control });
}

document.addEventListener('click', onClick, true);
document.addEventListener('keydown', onKeyDown, true);
document.addEventListener('input', onTyping, true);
openSheets.subscribe(() => last?.guarded && guard(last));
cover.addEventListener('pointerdown', startPause);
// The focus stays where it is, and no word is selected.
cover.addEventListener('mousedown', (event) => event.preventDefault());

/** A button shows the focus only once Enter would press it. Until then the focus waits `nearby`. */
export function focusWhenReady(control: HTMLElement, nearby: HTMLElement): void {
  const waits = dropsEnter() && control.matches('button');
  (waits ? nearby : control).focus({ preventScroll: true });
  if (waits) afterwards = () => document.activeElement === nearby && control.focus({ preventScroll: true });
}

/** Guards the press that plays a step for as long as that step takes to be stored, and a pause more. */
export async function guardWhile<Value>(work: Promise<Value>): Promise<Value> {
  if (last && !last.control.matches(REPEATS)) guard(last);
  storing++;
  try {
    return await work;
  } finally {
    storing--;
    startPause();
  }
}
