/** For lower-case digits. Hex keeps each byte whole, so it gzips a seventh smaller than base64 does. */
export function fromHex(hex: string): Uint8Array {
  const bytes = new Uint8Array(hex.length / 2);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = 16 * digit(hex.charCodeAt(2 * index)) + digit(hex.charCodeAt(2 * index + 1));
  }
  return bytes;
}

/** "0" is code 48, and "a" is 97. */
function digit(code: number): number {
  return (code & 15) + 9 * (code >> 6);
}
