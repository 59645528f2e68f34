// Fills the theme's search dialog. search-entries.ts puts MiniSearch and `searchEntries` in front of this.
{
  const MAX_RESULTS = 10;
  const SMALL_WORDS = new Set("a an and can do for how i in is it my of on or the to with".split(" "));
  /** A flag, a code such as `not-found` and a name such as `itch.io` are each one word. */
  const wordsOf = (text) => text.match(/(--)?[\p{L}\p{N}]+([-.][\p{L}\p{N}]+)*/gu) ?? [];
  /** A text also has the parts of such words, and of names such as `openCart`. */
  const termsOf = (text) =>
    wordsOf(text).flatMap((word) => [...new Set([word, ...word.split(/[-.]+|(?<=[a-z])(?=[A-Z])/)])]);
  let index;

  const find = (query) => {
    if (!index) {
      index = new MiniSearch({
        fields: ["title", "within", "text"],
        tokenize: termsOf,
        processTerm: (term) => (SMALL_WORDS.has(term.toLowerCase()) ? null : term.toLowerCase()),
      });
      index.addAll(searchEntries.map((entry, id) => ({ ...entry, id })));
    }
    const found = index.search(query, {
      tokenize: wordsOf,
      prefix: true,
      boost: { title: 3 },
      boostDocument: (id) => searchEntries[id].weight,
    });
    const named = searchEntries.filter(({ title }) => title.toLowerCase() === query.toLowerCase());
    return [...new Set([...named.sort((a, b) => b.weight - a.weight), ...found.map(({ id }) => searchEntries[id])])];
  };

  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };

  const showResults = () => {
    const field = document.getElementById("tsd-search-input");
    if (!field) return;
    const query = field.value.trim();
    const rows = (query ? find(query) : []).slice(0, MAX_RESULTS).map(({ title, within, url }, place) => {
      const text = make("span", { className: "text" }, title, " ", make("small", {}, within));
      const link = make("a", { href: document.documentElement.dataset.base + url, tabIndex: -1 }, text);
      return make("li", { id: `result-${place}`, role: "option", ariaSelected: `${place === 0}` }, link);
    });
    document.getElementById("tsd-search-results").replaceChildren(...rows);
    // So that Enter opens the first.
    field.setAttribute("aria-activedescendant", rows[0]?.id ?? "");
    const status = query && rows.length === 0 ? [make("div", {}, `Nothing is found for “${query}”`)] : [];
    document.getElementById("tsd-search-status").replaceChildren(...status);
  };

  addEventListener("input", ({ target }) => target.id === "tsd-search-input" && showResults());
  // A result on this very page loads nothing that would take the dialog away.
  addEventListener("click", ({ target }) => {
    if (target.closest("#tsd-search-results a")) target.closest("dialog").dispatchEvent(new Event("cancel"));
  });
  showResults();
}
