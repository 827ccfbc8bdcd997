// Ebitengine cancels every key, wheel and button that reaches its canvas. The browser's own are stopped on their
// way there, so the game never sees them. A key's release always goes through, so that none sticks.
function keepBrowserShortcuts() {
  const keepIf = (type, isBrowsers) => addEventListener(type, (event) => {
    if (isBrowsers(event)) event.stopPropagation();
  }, { capture: true, passive: true });

  // A pinch on a trackpad comes as a wheel with Ctrl, though no key is down. That one zooms the game's view.
  let isControlDown = false;
  for (const type of ["keydown", "keyup", "mousemove"]) {
    addEventListener(type, (event) => { isControlDown = event.ctrlKey; }, { capture: true });
  }

  const isBackOrForward = (event) => event.button === 3 || event.button === 4;
  keepIf("keydown", isBrowserKey);
  keepIf("wheel", (event) => event.metaKey || event.ctrlKey && isControlDown);
  keepIf("mousedown", isBackOrForward);
  keepIf("mouseup", isBackOrForward);
}

function isBrowserKey(event) {
  if (/^(Control|Meta|Alt|Shift)/.test(event.code)) return false;
  if (/^(F5|F6|F11|F12|Browser.*)$/.test(event.code)) return true;
  // With Alt, Ctrl is AltGr, which types.
  if (event.metaKey || event.ctrlKey && !event.altKey) return !isEditorShortcut(event);
  // A Mac's Option types signs too, but no plain letters or digits. Named keys, such as ArrowLeft, match as well.
  return event.altKey && !event.ctrlKey && /^[a-z0-9]/i.test(event.key);
}

// isEditorShortcut is for a key struck with Ctrl or Command. Another alphabet gets the letters of a US keyboard.
function isEditorShortcut(event) {
  const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "");
  return !event.altKey && (event.shiftKey ? /^z$/i : /^[acsvxyz]$/i).test(letter);
}
