async function start(game) {
  try {
    checkBrowser();
    await run(await download(game));
  } catch (error) {
    if (error instanceof Failure) showFailure(error.message, error.details);
    else showFailure("Porta could not start.", String(error));
  }
}

// checkBrowser comes first, to spare a download that would be of no use.
function checkBrowser() {
  if (location.protocol === "file:") {
    throw new Failure("A browser will not run Porta from a file. Serve its folder over HTTP, and open it from there.");
  }
  if (!window.WebAssembly) {
    throw new Failure("Porta needs WebAssembly. This browser is too old for it, or has it switched off.");
  }
  const canvas = document.createElement("canvas");
  let reason;
  canvas.addEventListener("webglcontextcreationerror", (event) => { reason = event.statusMessage; });
  if (!canvas.getContext("webgl2")) {
    throw new Failure(
      "Porta needs WebGL 2, which this browser does not offer. Switch on its graphics acceleration, or try another.",
      reason);
  }
}

async function run(program) {
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(program, go.importObject).catch((error) => {
    // The program has passed its checksums, so it is the browser that is at fault.
    throw error instanceof WebAssembly.CompileError ? new Failure(tooOld, error.message) : error;
  });
  keepBrowserShortcuts();

  // The game names its scene in the title as it begins its first frame.
  const firstFrame = new MutationObserver(showGame);
  firstFrame.observe(document.querySelector("title"), { childList: true });
  const details = await runUntilStopped(go, instance);
  firstFrame.disconnect();
  showFailure("Porta has stopped. What it had saved is still there.", details);
}

// runUntilStopped returns the program's last words, or what the browser says of its crash.
function runUntilStopped(go, instance) {
  const keptCharacters = 20000, write = fs.writeSync;
  let output = "";
  fs.writeSync = (descriptor, bytes) => {
    output = (output + new TextDecoder().decode(bytes)).slice(-keptCharacters);
    return write(descriptor, bytes);
  };
  return new Promise((resolve) => {
    // An exception that passes through the program ends it with no word from Go.
    addEventListener("error", ({ error }) => {
      if (error && /wasm-function|\[wasm code\]/.test(error.stack)) resolve(output + error);
    });
    go.run(instance).then(() => resolve(output), (error) => resolve(output + error));
  });
}
