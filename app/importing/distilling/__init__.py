"""Condenses a converted document into a runbook with a language model that the user has set up."""
