// Written into the HTML, in a JavaScript that any browser reads, for when the page's own script cannot speak.

(function boot() {
  var page = /** @type {HTMLElement} */ (document.getElementById("page"));
  var tooOld = /** @type {HTMLTemplateElement} */ (document.getElementById("too-old"));
  var failures = Object(history.state).failures || 0;

  /** @param {number} count */
  function remember(count) {
    history.replaceState(Object.assign({}, history.state, { failures: count }), "");
  }

  // A reload with no line would leave the browser's own error page, which never comes back.
  function tryAgain() {
    remember(++failures);
    setTimeout(reloadIfReachable, (500 + Math.random() * 500) << Math.min(failures, 6));
  }

  function reloadIfReachable() {
    fetch(location.pathname).then(function answered(response) {
      if (response.ok) location.reload();
      else tryAgain();
    }, tryAgain);
  }

  // Both came with iOS 15.4.
  if (!window.HTMLDialogElement || !("at" in [])) {
    document.body.replaceChild(tooOld.content, page);
    return;
  }
  window.addEventListener("load", function check() {
    if (document.getElementById("starting") || getComputedStyle(page).position !== "fixed") tryAgain();
    else if (failures) remember(0);
  });
})();
