"""Watching over an unattended table: its health check, metrics, log and watchdog."""
