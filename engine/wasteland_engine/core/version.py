"""The release. The wheel, the server and the integrations' builds all read it here."""

VERSION = "1.1.0"
