// Marks the tables that are wider than the page, since a phone shows no scroll bar.
const tables = new ResizeObserver((entries) => {
  for (const { target } of entries) target.classList.toggle("wide", target.scrollWidth > target.clientWidth);
});
for (const table of document.querySelectorAll(".tsd-typography table")) tables.observe(table);

// The theme scrolls the menu as if it began at the top of the window.
new MutationObserver((_, observer) => {
  const [menu, current] = [".site-menu", ".site-menu .current"].map((selector) => document.querySelector(selector));
  if (!current) return;
  observer.disconnect();
  requestAnimationFrame(() => {
    const below = current.getBoundingClientRect().top - menu.getBoundingClientRect().top;
    if (below < 0 || below > menu.clientHeight - current.offsetHeight) menu.scrollTop += below - menu.clientHeight / 3;
  });
}).observe(document.querySelector(".site-menu"), { childList: true, subtree: true });

// A line may break after any hyphen, which would part a flag from its dashes.
for (const code of document.querySelectorAll(".tsd-typography :not(pre) > code:not(:has(*))")) {
  const parts = code.textContent.split(/((?<![\w-])--?[a-z][\w-]*)/);
  const whole = (flag) => Object.assign(document.createElement("span"), { className: "flag", textContent: flag });
  code.replaceChildren(...parts.map((part, index) => (index % 2 ? whole(part) : part)));
}
