"""What an agent gets from the packs, and what it may give back."""
