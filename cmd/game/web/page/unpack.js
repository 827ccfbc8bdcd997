// The reverse of pack.go and rangecoder.go, which explain the format and the constants.

const headerContext = 0, rankContexts = 1, runContexts = rankContexts + 10, contexts = runContexts + 256;
const oddsPerContext = 1024, lengthOdds = 32, certain = 1 << 16, learningShift = 5, leastWidth = 1 << 22;

class RangeDecoder {
  constructor(packed) {
    this.packed = packed;
    this.read = 0;
    this.width = 1;
    this.offset = 0; // From the low end of the range.
    this.odds = new Uint16Array(contexts * oddsPerContext).fill(certain / 2);
  }

  number(context) {
    const first = context * oddsPerContext;
    let digits = 0;
    while (this.bit(first + digits)) digits++;
    let n = 1;
    for (let i = 0; i < digits; i++) {
      n = n << 1 | this.bit(first + Math.min(lengthOdds + (1 << digits) + n, oddsPerContext - 1));
    }
    return n;
  }

  bit(index) {
    while (this.width < leastWidth) {
      this.offset = this.offset << 8 | this.packed[this.read++];
      this.width <<= 8;
    }
    const odds = this.odds[index];
    const split = (this.width >> 12) * (odds >> 4);
    if (this.offset < split) {
      this.width = split;
      this.odds[index] = odds + ((certain - odds) >> learningShift);
      return 0;
    }
    this.offset -= split;
    this.width -= split;
    this.odds[index] = odds - (odds >> learningShift);
    return 1;
  }
}

// unpack fills a block, which has to be of the right size.
function unpack(packed, block) {
  const decoder = new RangeDecoder(packed);
  const firstRow = decoder.number(headerContext);
  unpackRuns(decoder, block);
  undoBurrowsWheeler(block, firstRow);
}

function unpackRuns(decoder, block) {
  const recent = new Uint8Array(256).map((_, i) => i);
  let rankBits = 0;
  for (let done = 0; done < block.length;) {
    const rank = decoder.number(rankContexts + (rankBits >> 4)) - 1;
    const value = recent[rank];
    const end = done + decoder.number(runContexts + value);
    while (done < end) block[done++] = value;

    for (let i = rank; i > 0; i--) recent[i] = recent[i - 1];
    recent[0] = value;
    rankBits += ((32 - Math.clz32(rank) << 4) - rankBits) >> 2;
  }
}

function undoBurrowsWheeler(block, firstRow) {
  // For each byte, the next row whose suffix starts with it. Row 0 is the empty suffix.
  const rows = new Int32Array(257);
  rows[0] = 1;
  for (let i = 0; i < block.length; i++) rows[block[i] + 1]++;
  for (let i = 1; i < rows.length; i++) rows[i] += rows[i - 1];

  // For each row, its suffix's first byte, and above that the row of the rest of the suffix.
  const links = new Int32Array(block.length + 1);
  for (let i = 0; i < block.length; i++) {
    const row = i < firstRow ? i : i + 1;
    links[rows[block[i]]++] = row << 8 | block[i];
  }
  for (let i = 0, row = firstRow; i < block.length; i++) {
    block[i] = links[row] & 255;
    row = links[row] >> 8;
  }
}
