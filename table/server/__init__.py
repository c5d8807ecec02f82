"""Serving a table: the scanner's process, the HTTP routes and Socket.IO."""
