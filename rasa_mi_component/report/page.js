// Searches, sorts and pages the two lists. Without scripts, the page shows them whole.
"use strict";

function manage(section, itemSelector, textSelector, pageSize) {
  const items = [...section.querySelectorAll(itemSelector)];
  if (!items.length) return;
  const list = items[0].parentNode;
  const [controls, search, only, order, count, more] = [
    ".controls", "input", "[name=only]", "[name=order]", "output", "button",
  ].map((selector) => section.querySelector(selector));
  const texts = new Map();
  let shown = pageSize;

  function textOf(item) {
    if (!texts.has(item)) {
      const parts = [...item.querySelectorAll(textSelector)].map((part) => part.textContent);
      texts.set(item, parts.join("\n").toLowerCase());
    }
    return texts.get(item);
  }

  // An order is a sign and the name of a data attribute. Items that lack it come last.
  function sorted(chosen) {
    if (!order.value) return chosen;
    const sign = order.value[0] === "-" ? -1 : 1;
    const name = `data-${order.value.slice(1)}`;
    const keys = new Map(chosen.map((item) => {
      const holder = item.matches("tr") ? item.querySelector(`[${name}]`) : item;
      return [item, holder?.hasAttribute(name) ? sign * holder.getAttribute(name) : Infinity];
    }));
    return chosen.sort((one, other) => keys.get(one) - keys.get(other) || 0);
  }

  function update() {
    const words = search.value.trim().toLowerCase();
    const chosen = sorted(items.filter(
      (item) => item.matches(only?.value ?? "*") && (!words || textOf(item).includes(words)),
    ));
    list.replaceChildren();
    for (const item of chosen.slice(0, shown)) list.append(item);
    count.textContent = `Showing ${Math.min(shown, chosen.length)} of ${chosen.length}`;
    more.hidden = shown >= chosen.length;
  }

  controls.addEventListener("input", () => {
    shown = pageSize;
    update();
  });
  more.addEventListener("click", () => {
    shown *= 2;
    update();
  });
  // A browser may restore the controls' values after this script has run.
  addEventListener("pageshow", update);
  controls.hidden = false;
  update();
}

manage(document.getElementById("responses"), "tbody tr", "th > *", 8);
manage(document.getElementById("conversations"), "details", "summary b, li p, li small", 50);
