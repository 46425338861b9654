/** Lent to play/links/ciphers.py, since Python's own library has no build for Pyodide. */
import { gcmsiv } from "@noble/ciphers/aes.js";
import { bytesToHex, hexToBytes } from "@noble/ciphers/utils.js";
import { x25519 } from "@noble/curves/ed25519.js";

/** Bytes cross as hexadecimal text. Nothing comes back if they are refused. */
const inHex =
  (work: (...bytes: Uint8Array[]) => Uint8Array) =>
  (...texts: string[]) => {
    try {
      return bytesToHex(work(...texts.map((text) => hexToBytes(text))));
    } catch {
      return undefined;
    }
  };

export const ciphers = {
  encrypt: inHex((key, nonce, plain) => gcmsiv(key, nonce).encrypt(plain)),
  decrypt: inHex((key, nonce, sealed) => gcmsiv(key, nonce).decrypt(sealed)),
  publicKey: inHex((secret) => x25519.getPublicKey(secret)),
  sharedSecret: inHex((secret, other) => x25519.getSharedSecret(secret, other)),
};
