"""Who may see what, and when. Every such decision is made in this folder.

`visible` gives a record as one viewer may know it. Its result is a `Visible`, the only kind of
record that views and history accept, so the type checker stops a hidden card on its way to them.
"""

from table.secrecy.phones import Phone
from table.secrecy.visibility import HISTORY, Reader, View, Visible, visible

__all__ = ["HISTORY", "Phone", "Reader", "View", "Visible", "visible"]
