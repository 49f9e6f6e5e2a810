let isTabbing = false;
addEventListener("pointerdown", () => (isTabbing = false), { capture: true });
addEventListener("keydown", ({ key }) => (isTabbing ||= key === "Tab"), { capture: true });

/**
 * The keys are the page's, whichever control was used last. A text field has them all, and a control that was reached
 * with Tab has the space bar. The up and down arrows are left to sliders and menus.
 */
export function listenForKeys(actions: Record<string, () => void>): void {
  addEventListener("keydown", (event) => {
    const { key, altKey, ctrlKey, metaKey } = event;
    const target = event.target as HTMLElement;
    const isPress = key === " " && isTabbing && target.matches("button, select, [type=checkbox]");
    const action = actions[key.length === 1 ? key.toLowerCase() : key];
    if (!action || altKey || ctrlKey || metaKey || isPress || target.matches("[type=text]")) return;
    event.preventDefault();
    // Some browsers press a button when the space bar comes up.
    if (!isTabbing) target.blur();
    action();
  });
}
