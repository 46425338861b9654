/** Runs in the page, and lists what is wrong with it as it stands. See checking.py. */
(() => {
  const LEAST_TEXT = 12;
  const LEAST_TARGET = 44;
  /** Layout rounds to fractions of a pixel. */
  const SLACK = 0.05;
  const ROLES = "button checkbox link menuitem option radio slider switch tab".split(" ");
  const CONTROLS = `a[href], button, input, select, textarea, summary, ${ROLES.map((role) => `[role=${role}]`)}`;
  const BOARD = "[data-board]";
  const root = document.documentElement;

  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(".unseen, defs") &&
    !isInHiddenGroup(element);
  // Chromium calls what is in a hidden SVG group visible.
  const isInHiddenGroup = (element) =>
    element instanceof SVGElement &&
    (getComputedStyle(element).display === "none" || isInHiddenGroup(element.parentElement));
  const ancestry = (element) => (element ? [element, ...ancestry(element.parentElement)] : []);
  const classesOf = (element) => [element.localName, ...element.classList].join(".");

  function nameOf(element) {
    if (!element) return "the window's edge";
    const named = ancestry(element.parentElement).filter((it) => it.classList.length);
    const path = [...named.slice(0, 2).reverse(), element].map(classesOf).join(" ");
    return element.dataset.target ? `${path}[data-target="${element.dataset.target}"]` : path;
  }

  function finding(kind, element, detail) {
    const words = element.getAttribute("aria-label") ?? element.textContent;
    return { kind, selector: nameOf(element), detail: `${detail} "${words.trim().slice(0, 30)}"` };
  }

  /** By how much transforms, zoom and view boxes stretch the height of an element's letters. */
  function scaleOf(element) {
    if (!element) return 1;
    const drawn = element.getScreenCTM?.();
    if (drawn) return Math.hypot(drawn.c, drawn.d);
    const { transform, scale, zoom } = getComputedStyle(element);
    const { c, d } = new DOMMatrix(transform);
    const [across, down = across] = scale === "none" ? [1] : scale.split(" ");
    return Math.hypot(c, d) * down * zoom * scaleOf(element.parentElement);
  }

  function* smallText(elements) {
    for (const element of elements) {
      const isField = element.matches("select, textarea, input:not([type=checkbox], [type=radio])");
      const hasText = [...element.childNodes].some((it) => it.nodeType === 3 && it.data.trim());
      const styles = ["::before", "::after"]
        .map((part) => getComputedStyle(element, part))
        .filter(({ content, display }) => display !== "none" && /"[^"\s]|counter/.test(content));
      if (isField || hasText) styles.push(getComputedStyle(element));
      for (const { fontSize } of styles) {
        const size = Number.parseFloat(fontSize) * scaleOf(element);
        if (size > 0 && size < LEAST_TEXT - SLACK) {
          yield finding("small text", element, `${size.toFixed(1)} px`);
        }
      }
    }
  }

  /** What a finger aims at: for a box to tick, or a field that is out of sight, its label. */
  const faceOf = (control) =>
    (control.matches("[type=checkbox], [type=radio], .unseen") && control.labels?.[0]) || control;

  const isInSentence = (link) =>
    link.matches("a") &&
    getComputedStyle(link).display === "inline" &&
    [...link.parentNode.childNodes].some((it) => it.nodeType === 3 && /\p{L}/u.test(it.data));

  function* smallTargets(controls) {
    for (const control of controls.filter((it) => !it.closest(BOARD) && !isInSentence(it))) {
      const { width, height } = control.getBoundingClientRect();
      if (Math.min(width, height) < LEAST_TARGET - SLACK) {
        yield finding("small target", control, `${width.toFixed(1)}×${height.toFixed(1)} px`);
      }
    }
  }

  /** The point at these fractions of a control, kept just inside its edges. */
  function pointOf(control, [across, down]) {
    const { x, y, width, height } = control.getClientRects()[0];
    const along = (length, part) => length / 2 + (part - 0.5) * Math.max(0, length - 6);
    return [x + along(width, across), y + along(height, down)];
  }

  /** Brings a point to the middle of everything around it that a player can scroll. */
  function scrollTo(control, spot, pageMayScroll, scrolled) {
    const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
    for (const box of ancestry(control.parentElement)) {
      const { overflowX, overflowY } = getComputedStyle(box);
      const [sideways, down] =
        box === root ? [false, pageMayScroll] : [scrolls(overflowX), scrolls(overflowY)];
      if (!sideways && !down) continue;
      if (!scrolled.has(box)) scrolled.set(box, { left: box.scrollLeft, top: box.scrollTop });
      const corner = box === root ? { x: 0, y: 0 } : box.getBoundingClientRect();
      const [x, y] = pointOf(control, spot);
      box.scrollBy({
        left: sideways ? x - corner.x - box.clientWidth / 2 : 0,
        top: down ? y - corner.y - box.clientHeight / 2 : 0,
        behavior: "instant",
      });
    }
  }

  const CROSS = [0.5, 0, 1].flatMap((it) => [
    [it, 0.5],
    [0.5, it],
  ]);

  function* unreachable(controls, pageMayScroll) {
    const scrolled = new Map();
    const hitAt = (control, spot) => {
      const hit = () => document.elementFromPoint(...pointOf(control, spot));
      const first = hit();
      if (control.contains(first)) return first;
      scrollTo(control, spot, pageMayScroll, scrolled);
      return hit();
    };
    for (const control of controls) {
      // On a board, pieces lie over spaces and beside each other, and only what is lit matters.
      const board = control.parentElement.closest(BOARD);
      if (board && control.matches("[data-target]:not([data-lit])")) continue;
      const hits = CROSS.slice(1).map((spot) => hitAt(control, spot));
      const others = hits.filter((hit) => !(board ?? control).contains(hit));
      if (!others.length) continue;
      const isCut = !others[0] || others[0].contains(control);
      yield isCut
        ? finding("clipped", control, `within ${nameOf(others[0])}`)
        : finding("covered", control, `by ${nameOf(others[0])}`);
    }
    for (const [box, place] of scrolled) box.scrollTo({ ...place, behavior: "instant" });
  }

  /** Something opaque hides a control even if it lets a touch through. */
  function* whileVeilsAreSolid(elements, findings) {
    const isOpaque = ({ backgroundColor, opacity }) =>
      opacity * (backgroundColor.match(/(?:rgba\(.*,|\/) ([\d.]+)\)/)?.[1] ?? 1) > 0.5;
    const veils = elements.filter((element) => {
      const style = getComputedStyle(element);
      // A hint's number is meant to sit on the corner of what it marks.
      return style.pointerEvents === "none" && isOpaque(style) && !element.matches(".mark > b");
    });
    const before = veils.map(({ style }) => style.pointerEvents);
    for (const { style } of veils) style.pointerEvents = "auto";
    yield* findings;
    for (const [index, { style }] of veils.entries()) style.pointerEvents = before[index];
  }

  function* overflow(elements, pageMayScroll) {
    const furthest = (side) =>
      elements.reduce((a, b) =>
        b.getBoundingClientRect()[side] > a.getBoundingClientRect()[side] ? b : a,
      );
    const [across, down] = [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight];
    if (across > 0) yield finding("sideways overflow", furthest("right"), `${across} px`);
    if (down > 0 && !pageMayScroll)
      yield finding("table scrolls", furthest("bottom"), `${down} px`);
  }

  const shownElements = () => [...document.body.querySelectorAll("*")].filter(isShown);

  function measure() {
    const elements = shownElements();
    const pageMayScroll = !document.querySelector("main.match");
    const layer = [...document.querySelectorAll(":modal, :popover-open")].at(-1) ?? document.body;
    const controls = [...new Set([...layer.querySelectorAll(CONTROLS)].map(faceOf))].filter(
      (it) => isShown(it) && !it.closest("[inert]") && it.getClientRects().length,
    );
    return [
      ...overflow(elements, pageMayScroll),
      ...smallText(elements),
      ...smallTargets(controls),
      ...whileVeilsAreSolid(elements, unreachable(controls, pageMayScroll)),
    ];
  }

  /** Contrast is most of axe's work, so it is judged once for each way that text is dressed. */
  async function audit() {
    const dressOf = (element) => {
      const { color, backgroundColor, opacity, fontSize, fontWeight } = getComputedStyle(element);
      return [element.localName, color, backgroundColor, opacity, fontSize, fontWeight];
    };
    const samples = new Map();
    for (const element of shownElements().filter((it) => it.textContent.trim())) {
      const ownText = [...element.childNodes].some((it) => it.nodeType === 3 && it.data.trim());
      const dress = String([ownText, element.disabled, ancestry(element).map(dressOf)]);
      if (!samples.has(dress)) samples.set(dress, element);
    }
    for (const element of samples.values()) element.dataset.sample = "";
    // The rule about landmarks is dear too, and is never serious.
    const rules = [
      { id: "color-contrast", selector: "[data-sample]" },
      { id: "region", enabled: false },
    ];
    axe.configure({ rules });
    const { violations } = await axe.run({
      resultTypes: ["violations"],
      selectors: false,
      elementRef: true,
      preload: false,
    });
    for (const element of samples.values()) delete element.dataset.sample;
    return violations.flatMap(({ id, nodes }) =>
      nodes
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ element, any, all, none }) =>
          finding(`axe ${id}`, element, [...any, ...all, ...none][0]?.message),
        ),
    );
  }

  /** Waits for a frame in which nothing changes. A clock or a spinner is given up on. */
  async function settle() {
    const changes = new MutationObserver(() => (hasChanged = true));
    let hasChanged = true;
    changes.observe(root, { subtree: true, childList: true, attributes: true });
    for (let frame = 0; hasChanged && frame < 10; frame++) {
      hasChanged = false;
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      await document.fonts.ready;
    }
    changes.disconnect();
  }

  /** As if it had been chosen in another tab, which leaves open menus and the focus alone. */
  async function speak(language) {
    if (root.lang === language) return;
    dispatchEvent(new StorageEvent("storage", { key: "gunbai.language", newValue: language }));
    await new Promise((done, fail) => {
      new MutationObserver(done).observe(root, { attributeFilter: ["lang"] });
      setTimeout(() => fail(new Error(`the page did not turn to ${language}`)), 30_000);
    });
  }

  window.layout = { measure, audit, settle, speak };
})();
