import "./CertificateNote.css";

/** Says what a browser's warning about the table's own certificate means. */
export function CertificateNote({ fingerprint }: { fingerprint: string }) {
  return (
    <small class="certificate">
      The browser warns once, because the table made its own certificate. It is safe to go on if the
      warning's details show this SHA-256 fingerprint:
      <samp>{fingerprint}</samp>
    </small>
  );
}
