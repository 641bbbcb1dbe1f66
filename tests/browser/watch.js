// Keeps `looks`: each different thing that a card shows from now on, however briefly.
(card) => {
  const text = (selector) => card.querySelector(selector)?.textContent;
  const pressed = (name) => card.querySelector(`.ms-${name}`).ariaPressed;
  const looks = [];
  window.looks = looks;
  function look() {
    const now = {
      cells: [...card.querySelectorAll("[role=gridcell]")].map((cell) => cell.dataset.face).join(""),
      counter: text(".ms-mines"),
      timer: Number(text("[role=timer]")),
      level: card.querySelector("select")?.selectedIndex,
      buttons: [pressed("pause"), pressed("flag")].join(),
      headline: text(".ms-headline"),
    };
    if (JSON.stringify(now) !== JSON.stringify(looks.at(-1))) looks.push(now);
  }
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(look).observe(card, everything);
  // A menu's choice is no mutation.
  (function eachFrame() {
    look();
    if (card.isConnected) requestAnimationFrame(eachFrame);
  })();
};
