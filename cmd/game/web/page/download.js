// A Failure is an error whose cause is known, in words for the player.
class Failure extends Error {
  constructor(message, details) {
    super(message);
    this.details = details;
  }
}

// download returns the program. The file and its blocks are described in download.go.
async function download({ file, blocks }) {
  const sum = (field) => blocks.reduce((total, block) => total + block[field], 0);
  const program = new Uint8Array(sum("size"));
  const packed = new Uint8Array(sum("packedSize"));
  showProgress(0, packed.length);
  const reader = await request(file);

  let received = 0, read = 0, written = 0;
  for (const block of blocks) {
    while (received < read + block.packedSize) {
      const chunk = await nextChunk(reader);
      if (!chunk) throw isWebPage(packed) ? damaged(file) : cutShort(received, packed.length);
      if (received + chunk.length > packed.length) throw damaged(file);
      packed.set(chunk, received);
      received += chunk.length;
      showProgress(received, packed.length);
    }
    const bytes = packed.subarray(read, read + block.packedSize);
    if (checksum(bytes) !== block.checksum) throw damaged(file);
    await paint();
    unpack(bytes, program.subarray(written, written + block.size));
    read += block.packedSize;
    written += block.size;
  }
  return program;
}

async function request(file) {
  let response;
  try {
    response = await unlessStalled(fetch(file, { cache: takeRetry() ? "reload" : "default" }));
  } catch (error) {
    throw new Failure("The server could not be reached. Check your connection.", `${file}: ${error.message}`);
  }
  if (response.status === 404) {
    throw new Failure(`The server does not have the game's file, ${file} (404). It belongs beside index.html.`);
  }
  if (!response.ok) throw new Failure(`The server would not send the game's file, ${file} (${response.status}).`);
  return response.body.getReader();
}

// nextChunk returns nothing once the file has ended, or the connection has broken or stalled.
function nextChunk(reader) {
  return unlessStalled(reader.read()).then((result) => result.value, () => undefined);
}

function unlessStalled(promise) {
  const patienceMilliseconds = 60000;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, patienceMilliseconds, new Error("no answer in a minute"));
    promise.then(resolve, reject).then(() => clearTimeout(timer));
  });
}

// isWebPage tells a page that a server sent in place of a missing file.
function isWebPage(bytes) {
  return /^\s*<(!doctype|html)/i.test(new TextDecoder().decode(bytes.subarray(0, 100)));
}

function cutShort(received, total) {
  return new Failure(
    "The download was cut short. Check your connection; if it stops here again, the server's copy is incomplete.",
    `${received.toLocaleString("en")} of ${total.toLocaleString("en")} bytes arrived.`);
}

function damaged(file) {
  return new Failure(`The download is damaged: what the server sent is not the game's file, ${file}.`);
}

function checksum(bytes) {
  const offsetBasis = 0x811c9dc5, prime = 0x01000193;
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, prime), offsetBasis) >>> 0;
}

// paint lets the browser show the progress. A hidden tab has none to show, and its timers are slowed.
function paint() {
  return new Promise((resolve) => document.hidden ? resolve() : setTimeout(resolve));
}
