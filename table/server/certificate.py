"""The table's own certificate, which it makes and keeps in its data folder."""

import logging
import os
import ssl
import time
from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

_log = logging.getLogger(__name__)

FILE = "certificate.pem"

_LIFE = timedelta(days=820)  # Apple's devices refuse one of over 825 days.
_RENEWED_AFTER = _LIFE - timedelta(days=60)
_BACKDATED = timedelta(days=2)  # A phone's clock may be behind the table's.


class Certificate:
    def __init__(self, pem: bytes) -> None:
        """`pem` holds the private key too."""
        self._public = x509.load_pem_x509_certificate(pem)
        self.fingerprint = self._public.fingerprint(hashes.SHA256()).hex(" ").upper()
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        # ssl reads only from a file, and the disk may be full.
        with os.fdopen(os.memfd_create(FILE), "wb", buffering=0) as file:
            file.write(pem)
            self.context.load_cert_chain(f"/proc/self/fd/{file.fileno()}", password="")

    def serves(self, names: Collection[str]) -> bool:
        """A clock that has fallen a little behind is no reason for a new warning on each phone."""
        extensions = (extension.value for extension in self._public.extensions)
        named = [n for e in extensions if isinstance(e, x509.SubjectAlternativeName) for n in e]
        age = _now() - self._public.not_valid_before_utc
        return abs(age) < _RENEWED_AFTER and set(_subjects(names)) <= set(named)


def load(folder: Path) -> Certificate | None:
    with suppress(OSError, ValueError):
        return Certificate((folder / FILE).read_bytes())
    return None


def provide(folder: Path, names: Collection[str]) -> Certificate:
    """The one that is kept, or a new one if that is damaged, old or for other names."""
    if (kept := load(folder)) and kept.serves(names):
        return kept
    pem = _make(names)
    try:
        _save(folder / FILE, pem)
    except OSError as error:
        _log.warning(
            "Can't save a new certificate (%s), so browsers may warn again after a restart. "
            "If the disk is full, free some space.",
            error.strerror,
        )
        if kept:  # It is the one whose fingerprint `pokertable links` prints.
            return kept
    return Certificate(pem)


def _now() -> datetime:
    return datetime.fromtimestamp(max(time.time(), _earliest()), UTC)


def _earliest() -> float:
    """A Pi has no battery for its clock, but it was on the internet when this was installed."""
    return Path(__file__).stat().st_mtime


def _subjects(names: Collection[str]) -> list[x509.GeneralName]:
    subjects: list[x509.GeneralName] = []
    for name in sorted(name for name in names if name and name.isascii()):
        try:
            subjects.append(x509.IPAddress(ip_address(name)))
        except ValueError:
            subjects.append(x509.DNSName(name))
    return subjects


def _make(names: Collection[str]) -> bytes:
    key, start = ec.generate_private_key(ec.SECP256R1()), _now() - _BACKDATED
    table = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Smart poker table")])
    public = (
        x509.CertificateBuilder()
        .subject_name(table)
        .issuer_name(table)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + _LIFE)
        .add_extension(x509.SubjectAlternativeName(_subjects(names)), critical=False)
        .add_extension(x509.ExtendedKeyUsage([x509.OID_SERVER_AUTH]), critical=False)
        # A device that is told to trust it then trusts it for no other site.
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )
    return public.public_bytes(serialization.Encoding.PEM) + key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )


def _save(path: Path, pem: bytes) -> None:
    draft = path.with_suffix(".new")
    draft.touch(0o600)
    with draft.open("wb") as file:
        file.write(pem)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
