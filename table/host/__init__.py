"""How the host gives commands: typed, or with a control card."""
