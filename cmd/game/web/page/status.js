// What the page shows in place of the game. This is in old JavaScript, so that any browser can say why it failed.

var tooOld = "This browser is too old for Porta. Update it, or try another.";

function element(id) { return document.getElementById(id); }

function showProgress(done, total) {
  function megabytes(bytes) { return (bytes / 1e6).toFixed(1); }
  element("bar").hidden = element("amount").hidden = false;
  element("bar").value = done / total;
  element("amount").textContent = done < total ? megabytes(done) + " of " + megabytes(total) + " MB" : "Starting…";
}

function showGame() { element("status").hidden = true; }

function showFailure(message, details) {
  var canvas = document.querySelector("canvas");
  if (canvas) canvas.parentNode.removeChild(canvas); // It would go on swallowing keys.
  window.onbeforeunload = null; // A game that has stopped has no edits left to lose.
  document.title = "Porta is not running";
  element("bar").hidden = element("amount").hidden = true;
  element("message").textContent = message;
  element("details").textContent = details || "";
  element("details").hidden = !details;
  element("status").hidden = element("retry").hidden = false;
  element("retry").onclick = retry;
}

// retry leaves word for the reloaded page that the browser's cache may hold a bad copy.
function retry() {
  history.replaceState("retry", "");
  location.reload();
}

function takeRetry() {
  var isRetry = history.state === "retry";
  history.replaceState(null, "");
  return isRetry;
}
