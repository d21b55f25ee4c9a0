// Starts the page, or says why it cannot start. This file alone is a plain ES5 script, so that it
// runs in browsers that cannot even parse the rest.

(function () {
  /** @param {string} id One of the messages in index.html, which the first screen replaces. */
  function explain(id) {
    var message = document.getElementById(id);
    if (message) {
      message.hidden = false;
    }
  }

  /** Together these mark Safari 16, Chrome 105 and Firefox 110, which have all that the page uses. */
  function isRecentEnough() {
    var hasTimeouts = "AbortSignal" in window && "timeout" in AbortSignal;
    return hasTimeouts && CSS.supports("container-type", "size");
  }

  /** @param {ErrorEvent} event */
  function onScriptError(event) {
    explain(event.error instanceof SyntaxError ? "too-old" : "not-loaded");
  }

  function loadModules() {
    var script = document.createElement("script");
    script.type = "module";
    script.src = "assets/js/main.js";
    script.onerror = function () {
      explain("not-loaded");
    };
    document.head.appendChild(script);
  }

  if (isRecentEnough()) {
    window.addEventListener("error", onScriptError);
    loadModules();
  } else {
    explain("too-old");
  }
})();
