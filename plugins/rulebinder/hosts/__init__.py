"""Adapters to the programs that build a site. Only they know a host or its theme."""
