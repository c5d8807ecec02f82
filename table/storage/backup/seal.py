"""Encrypts data so that the id of any one of a set of tags opens it.

A seal is a salt, a count, that many wrapped keys, a nonce and the data under AES-GCM. The data's
key is random, and is wrapped (RFC 3394) under the scrypt of each id.
"""

import os
import struct
from collections.abc import Collection, Iterable
from functools import lru_cache

# This stands in for the tags of a simulated deck, whose ids are in the program.
ANYONE = b""

_START = struct.Struct(">16sH")
_WRAPPED_BYTES, _NONCE_BYTES, _LENGTH_BYTES = 40, 12, 8
_BLOCK_BYTES = 256 << 10  # A log's length depends a little on its cards, and a seal's must not.
_COST = 1 << 13  # That takes 8 MB. A seal does not name its cost, so no upload can raise it.
_SALT = os.urandom(16)  # There is one for each run, so that each tag's key is derived only once.


def close(data: bytes, ids: Collection[bytes]) -> bytes:
    # The library is slow to import, and most commands do without it.
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM
    from cryptography.hazmat.primitives.keywrap import aes_key_wrap

    key, nonce = AESGCM.generate_key(256), os.urandom(_NONCE_BYTES)
    wrapped = sorted(aes_key_wrap(_derive(_SALT, each), key) for each in ids)
    header = b"".join([_START.pack(_SALT, len(wrapped)), *wrapped, nonce])
    padding = bytes(-(_LENGTH_BYTES + len(data)) % _BLOCK_BYTES)
    data = b"".join([len(data).to_bytes(_LENGTH_BYTES), data, padding])
    return header + AESGCM(key).encrypt(nonce, data, header)


def prepare(uid: bytes) -> None:
    """Does the slow part of sealing with this id, so that no later seal waits for it."""
    _derive(_SALT, uid)


def open_with(seal: bytes, ids: Iterable[bytes]) -> bytes | None:
    """None means that no id fits, or that the seal has been altered."""
    from cryptography.exceptions import InvalidTag
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM
    from cryptography.hazmat.primitives.keywrap import InvalidUnwrap, aes_key_unwrap

    salt, count = _START.unpack(seal[: _START.size].ljust(_START.size))
    nonce_at = _START.size + count * _WRAPPED_BYTES
    if len(header := seal[: nonce_at + _NONCE_BYTES]) < nonce_at + _NONCE_BYTES:
        return None
    for each in ids:
        for at in range(_START.size, nonce_at, _WRAPPED_BYTES):
            try:
                key = aes_key_unwrap(_derive(salt, each), header[at : at + _WRAPPED_BYTES])
                data = AESGCM(key).decrypt(header[nonce_at:], seal[len(header) :], header)
            except InvalidUnwrap:
                continue
            except InvalidTag:
                return None
            return data[_LENGTH_BYTES : _LENGTH_BYTES + int.from_bytes(data[:_LENGTH_BYTES])]
    return None


@lru_cache(maxsize=2048)
def _derive(salt: bytes, uid: bytes) -> bytes:
    from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

    return Scrypt(salt, 32, n=2 if uid == ANYONE else _COST, r=8, p=1).derive(uid)
