"""AES-GCM-SIV (RFC 8452) and X25519 (RFC 7748), from a library that each runtime has.

`cryptography` has no wheel for Pyodide, so there the page lends its own: web/src/site/ciphers.ts.
"""

import sys

if sys.platform == "emscripten":

    def _ask_page(name: str, *arguments: bytes) -> bytes:
        import page_ciphers

        answer = getattr(page_ciphers, name)(*(argument.hex() for argument in arguments))
        if not isinstance(answer, str):
            raise ValueError(name)
        return bytes.fromhex(answer)

    def encrypt(key: bytes, nonce: bytes, plain: bytes) -> bytes:
        return _ask_page("encrypt", key, nonce, plain)

    def decrypt(key: bytes, nonce: bytes, sealed: bytes) -> bytes:
        return _ask_page("decrypt", key, nonce, sealed)

    def public_key(private: bytes) -> bytes:
        return _ask_page("publicKey", private)

    def shared_secret(private: bytes, public: bytes) -> bytes:
        return _ask_page("sharedSecret", private, public)

else:
    from cryptography.exceptions import InvalidTag
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
    from cryptography.hazmat.primitives.ciphers.aead import AESGCMSIV

    def encrypt(key: bytes, nonce: bytes, plain: bytes) -> bytes:
        return AESGCMSIV(key).encrypt(nonce, plain, None)

    def decrypt(key: bytes, nonce: bytes, sealed: bytes) -> bytes:
        """Raises `ValueError` unless it was sealed with this key and nonce."""
        try:
            return AESGCMSIV(key).decrypt(nonce, sealed, None)
        except InvalidTag:
            raise ValueError("decrypt") from None

    def public_key(private: bytes) -> bytes:
        return X25519PrivateKey.from_private_bytes(private).public_key().public_bytes_raw()

    def shared_secret(private: bytes, public: bytes) -> bytes:
        ours = X25519PrivateKey.from_private_bytes(private)
        return ours.exchange(X25519PublicKey.from_public_bytes(public))
