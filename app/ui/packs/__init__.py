"""The pack list."""
