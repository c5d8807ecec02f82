"""What only the demo has: a dealer, a game of bots that visitors may join, and table scripts."""

from table.server.demo.table import DemoTable, ScriptReply

__all__ = ["DemoTable", "ScriptReply"]
