"""The certificate that the table makes for itself."""

import time
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
from cryptography import x509

from table.server import certificate

NAMES = {"felt.local", "192.0.2.1"}
DAY_S = 86_400


def kept(folder):
    return x509.load_pem_x509_certificate((folder / certificate.FILE).read_bytes())


def test_it_is_private_and_meets_apples_rules(tmp_path):
    certificate.provide(tmp_path, NAMES | {"", "t\u00e4ble"})
    ours = kept(tmp_path)
    names = ours.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    uses = ours.extensions.get_extension_for_class(x509.ExtendedKeyUsage).value
    assert (tmp_path / certificate.FILE).stat().st_mode & 0o777 == 0o600
    assert names.get_values_for_type(x509.DNSName) == ["felt.local"]
    assert (list(uses), ours.signature_hash_algorithm.name) == ([x509.OID_SERVER_AUTH], "sha256")
    assert ours.not_valid_after_utc - ours.not_valid_before_utc <= timedelta(days=825)


@pytest.mark.parametrize(
    ("days", "names", "same"),
    [
        (0, NAMES, True),
        (700, NAMES, True),
        (-9000, NAMES, True),
        (800, NAMES, False),
        (0, {"new.local"}, False),
    ],
)
def test_it_is_kept_until_it_is_old_or_the_name_changes(tmp_path, monkeypatch, days, names, same):
    monkeypatch.setattr(certificate, "_earliest", partial(float, time.time()))
    first, then = certificate.provide(tmp_path, NAMES), time.time() + days * DAY_S
    monkeypatch.setattr(time, "time", lambda: then)
    assert (certificate.provide(tmp_path, names).fingerprint == first.fingerprint) == same


def test_a_clock_that_was_never_set_does_not_date_it(tmp_path, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 0.0)
    certificate.provide(tmp_path, NAMES)
    assert kept(tmp_path).not_valid_before_utc > datetime(2020, 1, 1, tzinfo=UTC)


def test_a_damaged_one_is_replaced(tmp_path):
    certificate.provide(tmp_path, NAMES)
    file = tmp_path / certificate.FILE
    file.write_bytes(file.read_bytes()[:-100])
    assert (
        certificate.provide(tmp_path, NAMES).fingerprint == certificate.load(tmp_path).fingerprint
    )


def test_a_full_disk_does_not_stop_it(tmp_path, monkeypatch, caplog):
    def full(_):
        raise OSError(28, "No space left on device")

    (old := tmp_path / "old").mkdir()
    first = certificate.provide(old, NAMES)
    monkeypatch.setattr("os.fsync", full)
    assert certificate.provide(tmp_path, NAMES).context
    assert (certificate.load(tmp_path), "No space left" in caplog.text) == (None, True)
    assert certificate.provide(old, {"new.local"}).fingerprint == first.fingerprint
