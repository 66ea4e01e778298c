// Unpacks our own module where there is no `DecompressionStream`, which is before Safari 16.4.
// The format is that of RFC 1951. Rust alone bundles this package, so it cannot import a library.

const headerBytes = 10;
const endOfBlock = 256;
const orderOfLengths = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/**
 * @param {Uint8Array<ArrayBuffer>} packed Gzip with no optional fields. Damage is not looked for.
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function gunzip(packed) {
  const out = new Uint8Array(new DataView(packed.buffer).getUint32(packed.length - 4, true));
  const input = new Bits(packed, headerBytes * 8);
  let size = 0;
  while (size < out.length) {
    // The lowest bit marks the last block.
    const kind = input.take(3) >> 1;
    if (kind === 0) {
      input.skipToByte();
      const length = input.take(16);
      input.take(16);
      for (let count = 0; count < length; count++) out[size++] = input.take(8);
      continue;
    }
    const [nextSymbol, nextDistance] = (kind === 1 ? fixedLengths() : readLengths(input)).map(
      (lengths) => decoder(lengths, input),
    );
    for (let symbol = nextSymbol(); symbol !== endOfBlock; symbol = nextSymbol()) {
      if (symbol < endOfBlock) {
        out[size++] = symbol;
      } else {
        const end = size + (symbol === 285 ? 258 : 3 + readAmount(symbol - 257, 4, input));
        const distance = 1 + readAmount(nextDistance(), 2, input);
        for (; size < end; size++) out[size] = out[size - distance];
      }
    }
  }
  return out;
}

class Bits {
  #bytes;
  #at;

  /** @param {Uint8Array} bytes @param {number} at */
  constructor(bytes, at) {
    this.#bytes = bytes;
    this.#at = at;
  }

  /** @param {number} count */
  take(count) {
    let value = 0;
    for (let bit = 0; bit < count; bit++, this.#at++) {
      value |= ((this.#bytes[this.#at >> 3] >> (this.#at & 7)) & 1) << bit;
    }
    return value;
  }

  skipToByte() {
    this.#at = Math.ceil(this.#at / 8) * 8;
  }
}

/**
 * A length or a distance. After the first two groups of codes, each group takes one more bit.
 * @param {number} code @param {number} groupSize @param {Bits} input
 */
function readAmount(code, groupSize, input) {
  const extra = Math.floor(code / groupSize) - 1;
  return extra < 1 ? code : ((groupSize + (code % groupSize)) << extra) + input.take(extra);
}

function fixedLengths() {
  const ofSymbol = (/** @type {number} */ at) => (at < 144 || at > 279 ? 8 : at < 256 ? 9 : 7);
  return [Array.from({ length: 288 }, (_, at) => ofSymbol(at)), Array(30).fill(5)];
}

/** The lengths of a block's codes: those of its symbols, and of its distances. @param {Bits} input */
function readLengths(input) {
  const [symbols, distances, given] = [257 + input.take(5), 1 + input.take(5), 4 + input.take(4)];
  const ofLengths = orderOfLengths.map(() => 0);
  for (const at of orderOfLengths.slice(0, given)) ofLengths[at] = input.take(3);
  const next = decoder(ofLengths, input);
  /** @type {number[]} */
  const lengths = [];
  while (lengths.length < symbols + distances) {
    const code = next();
    if (code < 16) lengths.push(code);
    else if (code === 16) lengths.push(...Array(3 + input.take(2)).fill(lengths.at(-1)));
    else lengths.push(...Array(code === 17 ? 3 + input.take(3) : 11 + input.take(7)).fill(0));
  }
  return [lengths.slice(0, symbols), lengths.slice(symbols)];
}

/**
 * Reads symbols in the canonical Huffman code that has these lengths.
 * @param {number[]} lengths @param {Bits} input
 */
function decoder(lengths, input) {
  const byLength = Array.from({ length: 16 }, () => /** @type {number[]} */ ([]));
  lengths.forEach((length, symbol) => byLength[length].push(symbol));
  return () => {
    for (let length = 1, place = 0; ; length++) {
      place = place * 2 + input.take(1);
      if (place < byLength[length].length) return byLength[length][place];
      place -= byLength[length].length;
    }
  };
}
